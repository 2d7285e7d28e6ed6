import { packLookup } from '../../core/packLookup';
import type { System, Weapon } from './catalogue';
import type { Pack } from './pack';

export const LISTS = ['frames', 'weapons', 'systems', 'directives', 'squads', 'enemies', 'battles', 'maps'] as const;

export const { indexOf, itemOf } = packLookup<Pack, (typeof LISTS)[number]>(LISTS);

/** A system or a directive, or undefined for a weapon. */
export function systemIn(pack: Pack, id: string): System | undefined {
  const { systems, directives } = indexOf(pack);
  return systems.get(id) ?? directives.get(id);
}

/** Whatever a unit carries under an ID. */
export const gearItem = (pack: Pack, id: string): Weapon | System => systemIn(pack, id) ?? itemOf(pack, 'weapons', id);
