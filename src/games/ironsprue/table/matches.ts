import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { setupAnswer } from '../bots/quickSetup';
import { seededDice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import type { Player } from '../../../engine/ironsprue/model/terms';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { playableMaps, usualPool } from '../../../engine/ironsprue/pack/playableMaps';
import { BadFile } from '../../../saves/badFile';
import { type Match, newMatch, submit } from '../../../saves/match';
import { readSave } from '../../../saves/readFile';
import { randomId, type StorageKey, storageKeyFor } from '../../../store/autosave';
import { defaultName, type Seats, TWO_PEOPLE } from '../../../store/bots/seats';
import { explain } from '../../../store/files';
import { gameContents } from '../../../store/library/contents';
import { exportFile } from '../../../store/library/exporting';
import { closeReceipt, importFiles, readForLibrary } from '../../../store/library/importing';
import { loadLibrary, useLibrary } from '../../../store/library/library';
import { addFile, fetchGame, readStored } from '../../../store/library/shelves';
import { openMatch, useMatch } from '../../../store/match';
import { dismissNotices, notify } from '../../../store/notice';
import { fallBackHome, goTo, type Screen, useScreen } from '../../../store/screen';
import { readSetting } from '../../../store/settings';
import { tabStore } from '../../../store/tabStore';
import { withPlayablePack } from '../workshop/chosen';

interface Sitting {
  seats?: Seats;
  seed?: string;
}

function begin(
  pack: Pack,
  command: CommandOf<'beginMatch'>,
  { seats = TWO_PEOPLE, seed }: Sitting,
): Match<Ironsprue> | null {
  const origin = { id: randomId(), seed: seed ?? randomId(), begunAt: new Date().toISOString() };
  const begun = newMatch(ironsprue, pack, command, origin);
  if (!begun.refusal) return { ...begun.match, save: { ...begun.match.save, seats } };
  notify(begun.refusal.message, begun.refusal.rule);
  return null;
}

function sitDown(match: Match<Ironsprue>, stored?: StorageKey): void {
  dismissNotices();
  closeReceipt();
  openMatch(match, stored);
  goTo('table');
}

/** Says whether it began. */
export function startMatch(pack: Pack, command: CommandOf<'beginMatch'>, sitting: Sitting = {}): boolean {
  const match = begin(pack, command, sitting);
  if (match) sitDown(match);
  return match !== null;
}

interface QuickGame {
  /** The ID of one of the pack's maps. */
  map?: string;
  seats?: Seats;
}

/** The kits, with teams and deployment filled in: by default on a random zoned map. The pack must be sound. */
export function playKits(pack: Pack, { map, seats = TWO_PEOPLE }: QuickGame): void {
  const seat = (side: Side): Player => ({ name: defaultName(seats, side), roster: pack.kits });
  const pool = map === undefined ? usualPool(playableMaps(pack)) : [map];
  let match = begin(pack, { type: 'beginMatch', players: [seat(0), seat(1)], length: 1, pool }, { seats });
  const dice = seededDice(randomId());
  while (match) {
    const decision = pendingDecision(match);
    const answer = decision && setupAnswer(match, decision, dice);
    if (!answer) return sitDown(match);
    const outcome = submit(match, match.state.decisions, answer);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    match = outcome.match;
  }
}

export const startQuickGame = (game: QuickGame = {}): void => withPlayablePack((pack) => playKits(pack, game));

/** The same players and bots, rosters, rules and pool of maps, with new dice. */
export function rematch(): void {
  const match = useMatch.getState().open?.match;
  const command = match?.save.record[0]?.command;
  if (match && command?.type === 'beginMatch') startMatch(match.pack, command, { seats: match.save.seats });
}

export function exportGame(): void {
  const match = useMatch.getState().open?.match;
  if (match) exportFile(gameContents(match), 'games');
}

/** Opens a game from a file, and stores it unless it is here already. Any other file is only stored. */
export async function importGame(file: File): Promise<void> {
  try {
    const read = await readForLibrary(file);
    if (read.kind !== 'save') return await importFiles([file]);
    const stored = await addFile('games', gameContents(read.match), Date.now())
      .then(({ key }) => fetchGame(key))
      .catch(() => undefined);
    sitDown(stored ? await readStored(stored.file) : read.match, stored?.storageKey);
  } catch (error) {
    explain(`${file.name} was not opened.`, error);
  }
}

/** The game that this tab opened only to watch, and the key that it would be stored under. */
const useWatched = tabStore('watched', { key: '', text: '' });

/** Opens a game that enters the library only if it is changed. Until then this tab holds its text, for a reload. */
export function openUnstored(match: Match<Ironsprue>, text: string): void {
  const storageKey = storageKeyFor('games');
  useWatched.setState({ key: storageKey.key, text });
  openMatch(match, storageKey);
}

/** Opens a stored game: with no key, the one that this tab was playing, or else the latest. Says whether it did. */
export async function openStoredGame(key = readSetting('sessionStorage', 'game')): Promise<boolean> {
  try {
    if (key === null) await loadLibrary();
    const wanted = key ?? useLibrary.getState().games?.find(({ damage }) => damage === undefined)?.key;
    const game = wanted === undefined ? undefined : await fetchGame(wanted);
    if (game) {
      openMatch(await readStored(game.file), game.storageKey);
      return true;
    }
    const watched = useWatched.getState();
    if (watched.key === wanted) {
      openMatch(readSave(watched.text), storageKeyFor('games', wanted));
      return true;
    }
  } catch (error) {
    explain(
      error instanceof BadFile
        ? 'This game is damaged. It is set aside in the library, where it can be exported.'
        : 'The stored game was not opened.',
      error,
    );
  }
  await loadLibrary();
  if (useScreen.getState().screen !== 'library') fallBackHome();
  return false;
}

export async function resumeGame(key?: string, screen: Screen = 'table'): Promise<void> {
  if (await openStoredGame(key)) goTo(screen);
}
