import type { EventOf } from '../../../engine/tandem/model/events';
import type { Blow } from '../../../engine/tandem/model/terms';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { DAMAGE_CAUSES, type Label } from './labels';
import { itemName, orderName } from './names';

export const REPAIR_SOURCES: Record<EventOf<'repaired'>['cause'], Label> = {
  drone: { label: 'Repair Drone', rule: 'T20' },
  quickRepairs: { label: 'Quick Repairs', rule: 'T26' },
  spareParts: { label: 'Spare Parts', rule: 'T29' },
  secret: { label: 'Self-repair', rule: 'T18' },
};

/** What rolled some dice of damage that are no attack's. Only fire has no item behind it. */
export function sourceName(pack: Pack, item: string | null): string {
  if (item === null) return DAMAGE_CAUSES.fire.label;
  return indexOf(pack).orders.has(item) ? orderName(pack, item) : itemName(pack, item);
}

/** The weapon, module or Order behind a blow, or else its cause. */
export function blowSource(pack: Pack, { cause, item }: Blow): string {
  if (item === null || cause === 'fire') return DAMAGE_CAUSES[cause].label;
  return cause === 'order' ? orderName(pack, item) : itemName(pack, item);
}
