import { rosterFaults } from '../build/legality';
import type { CommandOf } from '../model/commands';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import type { State } from '../model/state';
import type { GameResult } from '../model/terms';
import { opponent, type Side } from '../../core/sides';
import { ROSTER_SIZE } from '../pack/build';
import { emit, type Play, type Scene } from '../scene';
import { hullShares } from './rounds';
import { situationRefusal, stageSituation } from './staging';
import type { Ending } from '../battle/goals';
import type { Pack } from '../pack/pack';

export function unknownMapRefusal(pack: Pack, ids: readonly string[]): Refusal | null {
  const unknown = ids.find((id) => !pack.maps.some((map) => map.id === id));
  return unknown === undefined ? null : refuse('unknownMap', 'H1', `The rules pack has no map "${unknown}".`);
}

/** J1, B1. */
export function matchRefusal({ pack }: Scene, command: CommandOf<'beginMatch'>): Refusal | null {
  const { players, length, pool, situation } = command;
  const unknown = unknownMapRefusal(pack, pool);
  if (unknown) return unknown;
  if (new Set(pool).size < length) {
    return refuse(
      'smallPool',
      'J1',
      length === 1 ? 'Choose a map.' : `A best of ${length} needs at least ${length} maps.`,
    );
  }
  if (situation) return situationRefusal(pack, command, situation);
  for (const { name, roster } of players) {
    if (roster.length < ROSTER_SIZE) return refuse('shortRoster', 'B1', `${name}'s roster needs ${ROSTER_SIZE} mechs.`);
    const [fault] = rosterFaults(pack, roster);
    if (fault) return { ...fault, message: `${name}'s roster is not legal. ${fault.message}` };
  }
  return null;
}

/** J1. Draws the maps without repeats. */
export function beginMatch(play: Play, { players, length, pool, situation }: CommandOf<'beginMatch'>): void {
  const left = [...new Set(pool)];
  const dice: number[] = [];
  const maps = Array.from({ length }, () => {
    if (left.length === 1) return left;
    const die = play.dice.roll(left.length, 'map');
    dice.push(die);
    return left.splice(die - 1, 1);
  }).flat();
  emit(play, { type: 'matchBegan', players, length, maps, dice });
  if (situation) stageSituation(play, players, situation);
}

export const winsOf = (state: State, side: Side): number =>
  state.results.filter(({ winner }) => winner === side).length;

export const comingMap = (state: State): string => present(state.maps[state.results.length], 'further game');

/** A game conceded before its teams are revealed has no score and no Hull. */
function resultOf(state: State, ending: Ending): GameResult {
  const map = comingMap(state);
  if (state.phase !== 'picks') return { map, ...ending, score: [...state.score], hull: hullShares(state) };
  return {
    map,
    ...ending,
    score: [0, 0],
    hull: [
      { left: 0, of: 0 },
      { left: 0, of: 0 },
    ],
  };
}

/** J1. A drawn game uses up its slot. */
export function endGame(play: Play, ending: Ending): void {
  const { state } = play;
  emit(play, { type: 'gameEnded', result: resultOf(state, ending) });
  const [first, second] = [winsOf(state, 0), winsOf(state, 1)];
  if (state.results.length < state.length && Math.max(first, second) <= state.length / 2) return;
  emit(play, { type: 'matchEnded', winner: first === second ? null : first > second ? 0 : 1 });
}

/** A match conceded between games has no further game to lose. */
export function concede(play: Play, { side, scope }: CommandOf<'concede'>): void {
  const ending: Ending = { winner: opponent(side), reason: 'conceded' };
  emit(play, { type: 'conceded', side, scope });
  if (scope === 'game') return endGame(play, ending);
  if (play.state.phase !== 'picks') emit(play, { type: 'gameEnded', result: resultOf(play.state, ending) });
  emit(play, { type: 'matchEnded', winner: ending.winner });
}
