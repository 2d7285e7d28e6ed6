import { diceSum, rollMany } from '../../core/dice';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { type Side, SIDES } from '../../core/sides';
import { sum } from '../../core/sum';
import type { CommandOf } from '../model/commands';
import { PLAYERS, type State } from '../model/state';
import type { RolledCharacter, UnitId } from '../model/terms';
import type { CrewPlan } from '../pack/crewPlan';
import type { Pack } from '../pack/pack';
import { emit, type Play, type Scene } from '../scene';
import { crewSpec } from '../unit/specs';
import { loadoutRefusal, planFaults } from './legality';

type Pair = State['rolls'][number];

/** T1. */
export function rollStats(play: Play, crews: number): void {
  const { count, sides, bonus } = diceSum(play.pack.numbers.crew.statDice);
  const stat = (): RolledCharacter['prowess'] => {
    const faces = rollMany(play.dice, count, sides, 'stat');
    return { faces, total: Math.max(1, sum(faces) + bonus) };
  };
  const character = (): RolledCharacter => ({ prowess: stat(), precision: stat() });
  const rolls = Array.from({ length: crews }, (): Pair => [character(), character()]);
  emit(play, { type: 'statsRolled', sides, rolls });
}

/** The stats that a crew plays by, with one of its two characters as the Pilot. */
export const seatedStats = (pair: Pair, pilotRoll: 0 | 1): { prowess: number; precision: number } => ({
  prowess: pair[pilotRoll].prowess.total,
  precision: pair[pilotRoll === 0 ? 1 : 0].precision.total,
});

/** The seating with the greater total. */
export function bestPilotRoll(pair: Pair): 0 | 1 {
  const total = (pilotRoll: 0 | 1): number => sum(Object.values(seatedStats(pair, pilotRoll)));
  return total(1) > total(0) ? 1 : 0;
}

/** A side's crews, which are also the IDs of their units. */
export const crewsOf = ({ crews }: State, side: Side): UnitId[] =>
  crews.flatMap((crew, id) => (crew.side === side ? [id] : []));

export const sideToMuster = (state: State): Side | undefined =>
  (state.mode === 'duel' ? SIDES : [PLAYERS]).find((side) => crewsOf(state, side).length === 0);

/** T30. A duel's crews have as many additions as levels, and a career begins at level 0. */
export function crewsRefusal(
  pack: Pack,
  crews: readonly (CrewPlan & { orders?: string[] })[],
  needed: number,
  level: number,
): Refusal | null {
  if (crews.length !== needed) return refuse('crewCount', 'T30', `A side needs ${needed} crews.`);
  for (const crew of crews) {
    const refusal = planFaults(pack, crew, level, level)[0] ?? loadoutRefusal(pack, crew.orders ?? [], level);
    if (refusal) return refusal;
  }
  return null;
}

export function muster(
  play: Play,
  side: Side,
  crews: readonly (CrewPlan & { pilotRoll?: 0 | 1; orders?: string[] })[],
): void {
  const { pack, state } = play;
  crews.forEach(({ pilot, operator, chassis, additions, custom, pilotRoll, orders }, index) => {
    const pair = present(state.rolls[index], 'roll of stats');
    const stats = seatedStats(pair, pilotRoll ?? bestPilotRoll(pair));
    const plan = { pilot, operator, chassis, additions, custom };
    const spec = crewSpec(pack, plan, stats, state.level);
    emit(play, { type: 'crewMustered', side, plan, ...stats, spec, loadout: orders ?? null });
  });
}

/** Stock mechs of each chassis, with each seating. */
export const musterOptions = ({ pack, state }: Scene): CommandOf<'muster'>[] =>
  pack.chassis.flatMap(({ id }) =>
    SIDES.map((pilotRoll) => ({
      type: 'muster' as const,
      crews: state.rolls.map((_, crew) => ({
        pilot: { name: `Pilot ${crew + 1}`, face: 2 * crew },
        operator: { name: `Operator ${crew + 1}`, face: 2 * crew + 1 },
        chassis: id,
        additions: [],
        custom: null,
        pilotRoll,
      })),
    })),
  );
