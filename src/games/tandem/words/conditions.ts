import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SEATS } from '../../../engine/tandem/pack/terms';
import { counted } from '../../../saves/words';
import { type Label, SEAT_NAMES } from './labels';
import { itemName } from './names';

export type ConditionKind =
  | 'prone'
  | 'held'
  | 'inCover'
  | 'camouflaged'
  | 'hidden'
  | 'airborne'
  | 'drone'
  | 'carrying'
  | 'turret'
  | 'harpooned'
  | 'aiming'
  | 'overwatch';

interface Condition extends Label {
  kind: ConditionKind;
}

/** All that is the matter with a unit, or in its favour, as anyone at the table can see it. */
export function conditionsOf(pack: Pack, unit: Unit): Condition[] {
  const when = (holds: unknown, kind: ConditionKind, label: string, rule: string): Condition[] =>
    holds ? [{ kind, label, rule }] : [];
  const seats = SEATS.flatMap((seat) => {
    const { aiming, overwatch } = unit[seat];
    const who = unit.spec.seats.length > 1 ? `${SEAT_NAMES[seat]}: ` : '';
    return [
      ...when(aiming, 'aiming', `${who}Aiming`, 'T14'),
      ...(overwatch === null ? [] : when(true, 'overwatch', `${who}Overwatch, ${itemName(pack, overwatch)}`, 'T15')),
    ];
  });
  const harpoons = unit.harpoons.map(({ system, turns }): Condition => ({
    kind: 'harpooned',
    label: `${system === null ? 'Harpooned' : `${itemName(pack, system)} disabled`} for ${counted(turns, 'turn')}`,
    rule: 'T29',
  }));
  return [
    ...when(unit.prone, 'prone', 'Prone', 'T12'),
    ...when(unit.held, 'held', unit.held?.by === null ? 'Netted' : 'Held', 'T16'),
    ...when(unit.inCover, 'inCover', 'In cover', 'T17'),
    ...when(unit.camouflaged, 'camouflaged', 'Camouflaged', 'T22'),
    ...when(unit.hidden, 'hidden', 'Hidden', 'T22'),
    ...when(unit.jumping, 'airborne', 'In the air', 'T29'),
    ...when(unit.drone, 'drone', 'Repair Drone', 'T20'),
    ...when(unit.carrying, 'carrying', 'Carrying cover', 'T20'),
    ...when(unit.turret !== null, 'turret', 'Manning a turret', 'T20'),
    ...harpoons,
    ...seats,
  ];
}
