import { seededDice } from '../../../engine/core/dice';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { listed } from '../../../saves/words';
import { dealCrews } from '../bots/deal';
import { type Roster, rosterOf } from '../files/roster';

type Chassis = Pack['chassis'][number];

const MOST_ROSTERS = 10;
const LONGEST_NAME = 60;

/** Every way to choose so many, with repeats and without regard to order. */
const mixes = (chassis: readonly Chassis[], count: number): Chassis[][] =>
  count === 0 ? [[]] : chassis.flatMap((one, at) => mixes(chassis.slice(at), count - 1).map((rest) => [one, ...rest]));

/**
 * A pack of Tandem holds no rosters, so these are dealt from a fixed seed, one for each mix of chassis. Of more than
 * ten mixes, ten are taken at even steps.
 */
export function readyMade(pack: Pack, level = 0): Roster[] {
  const all = mixes(pack.chassis, pack.numbers.duel.crews);
  const isTaken = (at: number): boolean => (at * MOST_ROSTERS) % all.length < MOST_ROSTERS;
  return all
    .filter((_, at) => isTaken(at))
    .map((mix) => {
      const dice = seededDice(`ready-made ${mix.map(({ id }) => id).join(' ')}`);
      const crews: ReadyCrew[] = [];
      for (const chassis of mix)
        crews.push(...dealCrews({ ...pack, chassis: [chassis] }, level, 1, dice, { others: crews }));
      return rosterOf(listed(mix.map(({ name }) => name)).slice(0, LONGEST_NAME), level, crews);
    });
}
