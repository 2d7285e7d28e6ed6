import { jsonText } from '../../saves/jsonText';
import { counted } from '../../saves/words';
import { BadFile, reasonFor } from '../../saves/badFile';
import type { Match } from '../../saves/match';
import { joined } from '../../saves/pieces';
import { piecesOf } from '../../saves/save';
import type { FileContents, Shelf } from '../storage';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { progressText } from '../../saves/progress';
import type { UserFile } from '../../saves/readFile';
import { UnknownSystem } from '../../saves/systems';
import { gameFilesOf, GameNotFetched, gameOf, loadReaders, readAnySave } from './games';

export function gameContents(match: Match): FileContents {
  const { game, state, save } = match;
  const { id, parent, system, notes, reviews } = save;
  const { players, secret } = game.telling.listing(match);
  const finished = game.rules.result(state) !== null;
  const written = [notes.length > 0 && counted(notes.length, 'note'), reviews.length > 0 && 'rated']
    .filter(Boolean)
    .join(' · ');
  const pieces = piecesOf(save);
  return {
    system,
    title: save.title ?? players,
    game: { id, parent, players, progress: progressText(match), finished, written, secret },
    text: joined(pieces),
    ...(game.holder && { pieces }),
  };
}

export const packContentsOf = <T extends Types>({ rules }: Game<T>, pack: T['pack']): FileContents => ({
  system: rules.system,
  title: pack.name,
  text: jsonText(rules.schemas.pack.parse(pack)),
});

/** A file as it may leave the browser. Throws `GameNotFetched` rather than let a secret out. */
export async function withoutSecrets<F extends FileContents>(file: F): Promise<F> {
  if (!file.game?.secret || file.damage !== undefined) return file;
  try {
    const match = await readAnySave(file.text);
    return { ...file, ...gameContents(match.game.telling.withoutSecrets(match)) };
  } catch (error) {
    // A game that cannot be read shows no secret to anyone, and must still get out to be mended.
    if (error instanceof BadFile && !(error instanceof GameNotFetched)) return file;
    throw error;
  }
}

async function rewritten(shelf: Shelf, file: UserFile): Promise<FileContents> {
  if (shelf === 'games') return gameContents(await readAnySave(file));
  if (shelf === 'rosters') return (await gameFilesOf(file)).readRoster(file, true).value;
  const [game, { readPackOf }] = await Promise.all([gameOf(file), loadReaders()]);
  return packContentsOf(game, readPackOf(game, file).value);
}

/**
 * A file as it would be stored. Equal files come out as equal text. A damaged one stays as it is, with the cause, and so
 * does one of a game that this version lacks.
 */
export async function contentsOf(shelf: Shelf, { title, text }: FileContents): Promise<FileContents> {
  const { readFile } = await loadReaders();
  let file: UserFile | undefined;
  try {
    file = readFile(text);
    return await rewritten(shelf, file);
  } catch (error) {
    if (error instanceof GameNotFetched) throw error;
    const whole = { system: file?.system, title, text };
    if (error instanceof UnknownSystem) return whole;
    return { ...whole, damage: reasonFor(error) };
  }
}
