import { setupAnswer } from '../bots/quickSetup';
import { seededDice } from '../engine/dice';
import { pendingDecision } from '../engine/flow/decision';
import type { CommandOf } from '../engine/model/commands';
import type { Player } from '../engine/model/terms';
import type { Pack } from '../engine/pack/pack';
import { type Match, newMatch, submit } from '../saves/match';
import { readSave } from '../saves/readFile';
import { writeSave } from '../saves/save';
import { standardPack } from '../saves/standardPack';
import { keeping, randomId, whenSaved } from './autosave';
import { bytesOf, download, explain } from './files';
import { openMatch, useMatch } from './match';
import { dismissNotice, notify } from './notice';
import { goTo } from './screen';
import { latestFiles, recall, storedFile } from './storage';

export const DEFAULT_NAMES = ['Ember', 'Cobalt'] as const;

export const zonedMaps = (pack: Pack): string[] =>
  pack.maps.filter(({ zones }) => zones.length > 0).map(({ id }) => id);

function begin(pack: Pack, command: CommandOf<'beginMatch'>): Match | null {
  const begun = newMatch(pack, command, { id: randomId(), seed: randomId(), begunAt: new Date().toISOString() });
  if (!begun.refusal) return begun.match;
  notify(begun.refusal.message, begun.refusal.rule);
  return null;
}

function sitDown(match: Match): void {
  dismissNotice();
  openMatch(match);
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
  const save = useMatch.getState().open?.match.save;
  if (save)
    download(`ironsprue-${save.begunAt.slice(0, 10)}-${save.id.replace(/\W/g, '').slice(0, 6)}.json`, writeSave(save));
}

/** A file that cannot be used changes nothing; one that can is stored beside the games already here. */
export async function importGame(file: File): Promise<void> {
  try {
    sitDown(readSave(await bytesOf(file)));
  } catch (error) {
    explain(`${file.name} was not opened.`, error);
  }
}

/** Opens a stored game: with no key, the one that this tab was playing, or else the latest. */
export async function resumeGame(key = recall('sessionStorage', 'game')): Promise<void> {
  try {
    await whenSaved();
    const game = key === null ? (await latestFiles('games', 1))[0] : await storedFile('games', key);
    if (!game) return goTo('home');
    openMatch(readSave(game.text), keeping('games', game.key, game.revision));
    goTo('table');
  } catch (error) {
    explain('The stored game was not opened, and is still kept.', error);
    goTo('home');
  }
}
