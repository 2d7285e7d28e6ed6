import { type Pack, packSchema } from '../../engine/ironsprue/pack/pack';
import { BRANCH_MARK } from '../../games/ironsprue/words/progress';
import { counted } from '../../saves/words';
import { BadFile, ownFault } from '../../saves/badFile';
import type { Match } from '../../saves/match';
import { readDraftPack, readRoster, readSave } from '../../saves/readFile';
import { withoutSecretPick } from '../../games/ironsprue/files/secretPick';
import { type Roster, writeRoster } from '../../games/ironsprue/files/roster';
import { writeSave } from '../../saves/save';
import type { FileContents, Shelf } from '../storage';

export function gameContents(match: Match): FileContents {
  const { game, state, save } = match;
  const { notes, reviews } = save;
  const { players, progress, secret } = game.telling.listing(match);
  return {
    title: save.title ?? players,
    game: {
      id: save.id,
      parent: save.parent,
      players,
      progress: save.parent === null ? progress : BRANCH_MARK + progress,
      finished: game.rules.result(state) !== null,
      written: [notes.length > 0 && counted(notes.length, 'note'), reviews.length > 0 && 'rated']
        .filter(Boolean)
        .join(' · '),
      secret,
    },
    text: writeSave(save),
  };
}

/** A file as it may leave the browser. */
export function withoutSecrets<T extends FileContents>(file: T): T {
  if (!file.game?.secret || file.damage !== undefined) return file;
  try {
    return { ...file, ...gameContents(withoutSecretPick(readSave(file.text))) };
  } catch (error) {
    // A game that cannot be read shows no pick to anyone, and must still get out to be mended.
    if (error instanceof BadFile) return file;
    throw error;
  }
}

export const rosterContents = (roster: Roster): FileContents => ({ title: roster.name, text: writeRoster(roster) });

export const packContents = (pack: Pack): FileContents => ({
  title: pack.name,
  text: `${JSON.stringify(packSchema.parse(pack), null, 2)}\n`,
});

/** A file as it would be stored. Equal files come out as equal text, and a damaged one as it is, with the cause. */
export function contentsOf(shelf: Shelf, { title, text }: Pick<FileContents, 'title' | 'text'>): FileContents {
  try {
    if (shelf === 'packs') return packContents(readDraftPack(text));
    return shelf === 'games' ? gameContents(readSave(text)) : rosterContents(readRoster(text));
  } catch (error) {
    return { title, text, damage: error instanceof BadFile ? error.message : ownFault(error) };
  }
}
