import { packLookup } from '../../core/packLookup';
import type { Pack } from './pack';

const LISTS = ['chassis', 'weapons', 'modules', 'orders', 'enemies', 'maps'] as const;

export const { indexOf, itemOf } = packLookup<Pack, (typeof LISTS)[number]>(LISTS);

/** T11. A weapon or a module, which count alike as a mech's additions, salvage and systems. */
export const systemOf = (pack: Pack, id: string): Pack['weapons' | 'modules'][number] =>
  indexOf(pack).weapons.get(id) ?? itemOf(pack, 'modules', id);
