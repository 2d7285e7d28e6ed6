import { setupAnswer } from '../bots/quickSetup';
import { seededDice } from '../engine/dice';
import { pendingDecision } from '../engine/flow/decision';
import type { CommandOf } from '../engine/model/commands';
import type { Player } from '../engine/model/terms';
import type { Pack } from '../engine/pack/pack';
import { BadFile } from '../saves/envelope';
import { type Match, newMatch, submit } from '../saves/match';
import { standardPack } from '../saves/standardPack';
import { type Keeping, keeping, randomId, whenSaved } from './autosave';
import { explain } from './files';
import { gameContents } from './library/contents';
import { exportFile } from './library/exporting';
import { closeReceipt, importFiles, readForLibrary } from './library/importing';
import { loadLibrary, useLibrary } from './library/library';
import { fetchGame, readStored, twinOf } from './library/shelves';
import { openMatch, useMatch } from './match';
import { dismissNotice, notify } from './notice';
import { goTo, type Screen, useScreen } from './screen';
import { recall } from './storage';

export const DEFAULT_NAMES = ['Ember', 'Cobalt'] as const;

export const zonedMaps = (pack: Pack): string[] =>
  pack.maps.filter(({ zones }) => zones.length > 0).map(({ id }) => id);

function begin(pack: Pack, command: CommandOf<'beginMatch'>): Match | null {
  const begun = newMatch(pack, command, { id: randomId(), seed: randomId(), begunAt: new Date().toISOString() });
  if (!begun.refusal) return begun.match;
  notify(begun.refusal.message, begun.refusal.rule);
  return null;
}

function sitDown(match: Match, stored?: Keeping): void {
  dismissNotice();
  closeReceipt();
  openMatch(match, stored);
  goTo('table');
}

export function startMatch(pack: Pack, command: CommandOf<'beginMatch'>): void {
  const match = begin(pack, command);
  if (match) sitDown(match);
}

/** The kits on a random zoned map, with teams and deployment filled in. */
export function startQuickGame(): void {
  const seat = (name: string): Player => ({ name, roster: standardPack.kits });
  const players: [Player, Player] = [seat(DEFAULT_NAMES[0]), seat(DEFAULT_NAMES[1])];
  let match = begin(standardPack, { type: 'beginMatch', players, length: 1, pool: zonedMaps(standardPack) });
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

/** The same players, rosters, rules and pool of maps, with new dice. */
export function rematch(): void {
  const match = useMatch.getState().open?.match;
  const command = match?.save.record[0]?.command;
  if (match && command?.type === 'beginMatch') startMatch(match.pack, command);
}

export function exportGame(): void {
  const match = useMatch.getState().open?.match;
  if (match) exportFile(gameContents(match));
}

/** Opens a game from a file, and stores it unless it is here already. A roster or a backup is only stored. */
export async function importGame(file: File): Promise<void> {
  try {
    const read = await readForLibrary(file);
    if (read.kind !== 'save') return await importFiles([file]);
    await whenSaved();
    const twin = await twinOf('games', gameContents(read.match)).catch(() => undefined);
    sitDown(read.match, twin && keeping('games', twin.key, twin.revision));
  } catch (error) {
    explain(`${file.name} was not opened.`, error);
  }
}

/** Opens a stored game: with no key, the one that this tab was playing, or else the latest. Says whether it did. */
export async function resumeGame(key = recall('sessionStorage', 'game'), screen: Screen = 'table'): Promise<boolean> {
  try {
    if (key === null) await loadLibrary();
    const wanted = key ?? useLibrary.getState().games?.find(({ damage }) => damage === undefined)?.key;
    const game = wanted === undefined ? undefined : await fetchGame(wanted);
    if (game) {
      openMatch(await readStored(game.file), game.kept);
      goTo(screen);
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
  if (useScreen.getState().screen !== 'library') goTo('home');
  return false;
}
