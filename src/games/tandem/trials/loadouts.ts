import type { Pack } from '../../../engine/tandem/pack/pack';
import { sum } from '../../../engine/core/sum';
import { type Edition, editionsOf, packOf } from '../../../sim/batch';
import { MOMENTS, moments, type Ratio } from '../../../sim/statistics';
import { type Standing, standingOf, subjectsOf } from '../../../sim/standings';
import { keyOf, type Tally } from '../../../sim/tally';
import type { Batch } from './batch';

/** A loadout that has played fewer duels than this is not ranked. */
export const GAMES_TO_RANK = 30;
/** With fewer ranked loadouts than this, none is called good. */
const FEWEST_RANKED = 12;
const GOOD_SHARE = 1 / 4;

/** The kinds of Order that an Operator brings, however many of each. */
export interface LoadoutStanding extends Standing {
  orders: string[];
}

/** By places in the pack, so that it is short and an Order's ID may hold any character. */
export const loadoutId = ({ orders }: Pack, loadout: readonly string[]): string =>
  orders.flatMap(({ id }, at) => (loadout.includes(id) ? [at + 1] : [])).join('+');

/** The best quarter of the ranked loadouts, the best first. They go by the low end of their intervals. */
export function goodLoadouts(tally: Tally, edition: Edition, pack: Pack): LoadoutStanding[] {
  const [prefix, kinds] = [keyOf('loadouts', 'won'), subjectsOf(pack.orders)];
  const ranked = Object.keys(tally.ratios)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => {
      const id = key.slice(prefix.length);
      const orders = id.split('+').flatMap((place) => kinds[Number(place) - 1] ?? []);
      const name = orders.map((order) => order.name).join(', ') || 'No Orders';
      return standingOf(tally, edition, 'loadouts', { id, name, orders: orders.map((order) => order.id) });
    })
    .filter(({ games }) => games >= GAMES_TO_RANK)
    .sort((a, b) => b.low - a.low);
  return ranked.length < FEWEST_RANKED ? [] : ranked.slice(0, Math.ceil(ranked.length * GOOD_SHARE));
}

/** The `moments` of the share of good loadouts that hold an Order. The two packs' loadouts are paired by rank. */
export function inGoodLoadouts(batch: Batch, tally: Tally, order: string): number[] {
  const [first = [], second = []] = editionsOf(batch).map((edition) =>
    goodLoadouts(tally, edition, packOf(batch, edition)).map(({ orders }): Ratio => [
      Number(orders.includes(order)),
      1,
    ]),
  );
  const ranks = Array.from({ length: Math.max(first.length, second.length) }, (_, at) =>
    moments(first[at], second[at]),
  );
  return Array.from({ length: MOMENTS }, (_, at) => sum(ranks.map((rank) => rank[at] ?? 0)));
}
