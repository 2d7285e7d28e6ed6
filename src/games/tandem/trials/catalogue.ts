import { seededDice } from '../../../engine/core/dice';
import type { Character } from '../../../engine/core/people';
import { additionsIn, customModulesAt, loadoutCost, orderPoints } from '../../../engine/tandem/crew/legality';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { type Catalogue, listChoices, listIn, listSlots, type Unit } from '../../../sim/search/catalogue';
import { subjectsOf } from '../../../sim/standings';
import { newCharacter } from '../bots/people';
import { type Roster, rosterOf } from '../files/roster';

/** A pack may give points for many more, but a search could not weigh them all. */
const MOST_ORDERS = 24;

export function catalogueOf(pack: Pack, level: number): Catalogue<Roster> {
  const points = orderPoints(pack, level);
  const cheapest = Math.min(...pack.orders.map((order) => order.points));
  const additions = listSlots('Additions', level, subjectsOf(additionsIn(pack)), true);
  const custom = listSlots('Custom module', 1, subjectsOf(customModulesAt(pack, level)));
  const orders = listSlots('Orders', Math.min(MOST_ORDERS, Math.floor(points / cheapest)), subjectsOf(pack.orders));
  const size = pack.numbers.duel.crews;

  function crewsOf(units: readonly Unit[]): ReadyCrew[] {
    const [dice, people] = [seededDice('crews'), new Array<Character>()];
    return units.map((unit) => {
      const pilot = newCharacter(people, dice);
      const operator = newCharacter([...people, pilot], dice);
      people.push(pilot, operator);
      const fitted = { additions: listIn(unit, additions), custom: listIn(unit, custom)[0] ?? null };
      return { pilot, operator, chassis: unit.chassis ?? '', ...fitted, orders: listIn(unit, orders).sort() };
    });
  }

  return {
    size,
    slots: [
      { key: 'chassis', kind: 'Chassis', items: subjectsOf(pack.chassis), mayBeEmpty: false, leads: true },
      ...[additions, custom, orders].flat(),
    ],
    /** T19, T21. The other rules are kept by the number of slots and what each offers. */
    canFinish: (unit) =>
      loadoutCost(pack, listIn(unit, orders)) <= points &&
      pack.chassis.some(({ id, slots }) => id === (unit.chassis ?? id) && listIn(unit, additions).length <= slots),
    rosterOf: (name, units) => rosterOf(name, level, crewsOf(units)),
    unitsOf: ({ crews }) =>
      crews.slice(0, size).map((crew) => ({
        chassis: crew.chassis,
        ...listChoices(additions, crew.additions),
        ...listChoices(custom, crew.custom === null ? [] : [crew.custom]),
        ...listChoices(orders, crew.orders),
      })),
  };
}
