import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SEATS } from '../../../engine/tandem/pack/terms';
import { counted } from '../../../saves/words';
import { type Label, SEAT_NAMES } from './labels';
import { itemName } from './names';

/** All that is the matter with a unit, or in its favour, as anyone at the table can see it. */
export function conditionsOf(pack: Pack, unit: Unit): Label[] {
  const when = (holds: unknown, label: string, rule: string): Label[] => (holds ? [{ label, rule }] : []);
  const seats = SEATS.flatMap((seat) => {
    const { aiming, overwatch } = unit[seat];
    const who = unit.spec.seats.length > 1 ? `${SEAT_NAMES[seat]}: ` : '';
    return [
      ...when(aiming, `${who}Aiming`, 'T14'),
      ...(overwatch === null ? [] : [{ label: `${who}Overwatch, ${itemName(pack, overwatch)}`, rule: 'T15' }]),
    ];
  });
  const harpoons = unit.harpoons.map(({ system, turns }) => ({
    label: `${system === null ? 'Harpooned' : `${itemName(pack, system)} disabled`} for ${counted(turns, 'turn')}`,
    rule: 'T29',
  }));
  return [
    ...when(unit.prone, 'Prone', 'T12'),
    ...when(unit.held, unit.held?.by === null ? 'Netted' : 'Held', 'T16'),
    ...when(unit.inCover, 'In cover', 'T17'),
    ...when(unit.camouflaged, 'Camouflaged', 'T22'),
    ...when(unit.hidden, 'Hidden', 'T22'),
    ...when(unit.jumping, 'In the air', 'T29'),
    ...when(unit.drone, 'Repair Drone', 'T20'),
    ...when(unit.carrying, 'Carrying cover', 'T20'),
    ...when(unit.turret !== null, 'Manning a turret', 'T20'),
    ...harpoons,
    ...seats,
  ];
}
