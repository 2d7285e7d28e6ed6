import { anyOf, type Dice } from '../../../engine/core/dice';
import { additionsIn, customModulesAt, orderPoints } from '../../../engine/tandem/crew/legality';
import type { State } from '../../../engine/tandem/model/state';
import type { Character } from '../../../engine/core/people';
import type { CrewPlan, ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { drawn } from '../../../sim/choose';
import { newCharacter } from './people';
import { additionWorth, orderWorth } from './worth';

type Mode = State['mode'];

/** Each further copy of an Order is this much as likely. */
const REPEAT = 0.35;

/** T19. Orders that use up an Operator's points, the more useful being the likelier. */
export function dealOrders(pack: Pack, level: number, dice: Dice, mode: Mode = 'duel'): string[] {
  const marked = mode === 'duel' ? pack.options.markedInDuels : pack.options.markedInCareers;
  const bought: Pack['orders'] = [];
  for (let left = orderPoints(pack, level); ;) {
    const order = drawn(
      pack.orders.filter(({ points }) => points <= left),
      (each) =>
        (orderWorth(pack, each, marked) / each.points) ** 2 * REPEAT ** bought.filter((had) => had === each).length,
      dice,
    );
    if (!order) return bought.sort((a, b) => pack.orders.indexOf(a) - pack.orders.indexOf(b)).map(({ id }) => id);
    bought.push(order);
    left -= order.points;
  }
}

/** T30. A crew with as many additions as its level allows. Its names are none of those of `others`. */
export function dealPlan(pack: Pack, level: number, dice: Dice, others: readonly CrewPlan[]): CrewPlan {
  const people: Character[] = others.flatMap(({ pilot, operator }) => [pilot, operator]);
  const pilot = newCharacter(people, dice);
  const operator = newCharacter([...people, pilot], dice);
  const chassis = anyOf(pack.chassis, dice);
  const additions: string[] = [];
  while (additions.length < Math.min(level, chassis.slots)) {
    const systems = [chassis.primary, chassis.auxiliary, ...additions];
    const addition = drawn(additionsIn(pack), ({ id }) => additionWorth(pack, id, systems), dice);
    if (!addition) break;
    additions.push(addition.id);
  }
  const customs = customModulesAt(pack, level);
  const custom = customs.length > 0 ? anyOf(customs, dice).id : null;
  return { pilot, operator, chassis: chassis.id, additions, custom };
}

/** Crews that are ready to play. To keep two sides' names apart, give the first as `others` for the second. */
export function dealCrews(
  pack: Pack,
  level: number,
  count: number,
  dice: Dice,
  { mode = 'duel', others = [] }: { mode?: Mode; others?: readonly CrewPlan[] } = {},
): ReadyCrew[] {
  const crews: ReadyCrew[] = [];
  while (crews.length < count)
    crews.push({ ...dealPlan(pack, level, dice, [...others, ...crews]), orders: dealOrders(pack, level, dice, mode) });
  return crews;
}
