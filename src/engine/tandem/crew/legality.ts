import { type Refusal, refuse } from '../../core/refusal';
import { sum } from '../../core/sum';
import type { Module, Weapon } from '../pack/catalogue';
import type { CrewPlan } from '../pack/crewPlan';
import { indexOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import { templatesAt } from '../unit/specs';

/** T27. The weapons and modules that any mech may be fitted with. */
export const additionsIn = (pack: Pack): (Weapon | Module)[] => [
  ...pack.weapons.filter(({ supply }) => supply === 'stock'),
  ...pack.modules.filter(({ custom }) => !custom),
];

export function isAddition(pack: Pack, id: string): boolean {
  const { weapons, modules } = indexOf(pack);
  return weapons.get(id)?.supply === 'stock' || modules.get(id)?.custom === false;
}

/** T29. The custom modules that a Gearhead of this level may choose from. */
export const customModulesAt = (pack: Pack, level: number): Module[] =>
  templatesAt(pack, level).some(({ effect }) => effect === 'customModule')
    ? pack.modules.filter(({ custom }) => custom)
    : [];

/** T21, T27, T29, T30. All that is wrong with a crew. A duel allows `mostAdditions`, and a career as many as there are slots. */
export function planFaults(pack: Pack, plan: CrewPlan, level: number, mostAdditions = Infinity): Refusal[] {
  const chassis = indexOf(pack).chassis.get(plan.chassis);
  const { additions, custom } = plan;
  const faults: Refusal[] = [];
  if (!chassis) faults.push(refuse('noChassis', 'T21', `There is no chassis called “${plan.chassis}”.`));
  for (const id of new Set(additions.filter((each) => !isAddition(pack, each))))
    faults.push(refuse('noAddition', 'T27', `“${id}” is not a weapon or module that a mech can add.`));
  if (chassis && additions.length > chassis.slots)
    faults.push(
      refuse('noSlot', 'T21', `The ${chassis.name} has ${chassis.slots} slots, for ${additions.length} additions.`),
    );
  else if (additions.length > mostAdditions)
    faults.push(
      refuse('tooManyAdditions', 'T30', `A mech has at most as many additions as levels, which is ${mostAdditions}.`),
    );
  if (custom !== null && !customModulesAt(pack, level).some(({ id }) => id === custom))
    faults.push(refuse('noCustom', 'T29', `An Operator of level ${level} cannot have that custom module.`));
  return faults;
}

/** T19. */
export const orderPoints = (pack: Pack, level: number): number => pack.numbers.crew.orderPoints + level;

export const loadoutCost = (pack: Pack, orders: readonly string[]): number =>
  sum(orders.map((id) => indexOf(pack).orders.get(id)?.points ?? 0));

export function loadoutRefusal(pack: Pack, orders: readonly string[], level: number): Refusal | null {
  const unknown = orders.find((id) => !indexOf(pack).orders.has(id));
  if (unknown !== undefined) return refuse('noOrder', 'T20', `There is no Order called “${unknown}”.`);
  const [cost, points] = [loadoutCost(pack, orders), orderPoints(pack, level)];
  return cost > points
    ? refuse('overPoints', 'T19', `Those Orders cost ${cost} points, and the Operator has ${points}.`)
    : null;
}
