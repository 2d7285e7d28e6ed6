import { opponent } from '../../core/sides';
import { isAlive, mechOf, teamOf, wipedOutSide } from '../model/lookup';
import type { Mech, State } from '../model/state';
import type { GameResult } from '../model/terms';
import type { Scene } from '../scene';
import { awaitsReinforcement } from './reinforcements';

export type Ending = Pick<GameResult, 'winner' | 'reason'>;

/** I5, L1. How many rounds the game lasts, not counting a bonus round. */
export const roundsOf = ({ pack, state }: Scene): number => state.battle?.setup.rounds ?? pack.numbers.game.rounds;

/** L3. Whether the score decides the game, as it does in all but some battles. */
export const playsForScore = ({ battle }: State): boolean => !battle || battle.setup.goal.kind === 'score';

/** L3. The mech that the first side must destroy, if that is its goal. */
export function quarryOf(state: State): Mech | undefined {
  const setup = state.battle?.setup;
  return setup?.goal.kind === 'destroy' ? mechOf(state, setup.sides[0].mechs.length + setup.goal.mech) : undefined;
}

/** L3. How many mechs have left by the exit, and how many must. Null under any other goal. */
export function exitCount({ battle, mechs }: State): { out: number; needed: number } | null {
  if (battle?.setup.goal.kind !== 'reach') return null;
  const needed = Math.min(battle.setup.goal.mechs, battle.setup.sides[0].mechs.length);
  return { out: mechs.filter(({ status }) => status === 'exited').length, needed };
}

export const goalEnding = (met: boolean): Ending => ({ winner: met ? 0 : 1, reason: 'goal' });

/** I5, L3. How the game ends here and now, or null if it goes on. */
export function suddenEnding(state: State): Ending | null {
  const loser = wipedOutSide(state);
  if (state.battle) {
    const exits = exitCount(state);
    if (exits) {
      if (exits.out >= exits.needed) return goalEnding(true);
      const left = teamOf(state, 0).filter(({ status }) => status !== 'destroyed').length;
      const tooFew = left + Number(awaitsReinforcement(state, 0)) < exits.needed;
      if (loser === 0 ? exits.out > 0 : tooFew) return goalEnding(false);
    }
    const quarry = quarryOf(state);
    if (quarry && !isAlive(quarry) && loser !== 0) return goalEnding(true);
  }
  return loser === undefined ? null : { winner: opponent(loser), reason: 'wipeOut' };
}
