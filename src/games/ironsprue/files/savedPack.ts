import { z } from 'zod';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { SavedPack } from '../../../saves/game';

const weighsBackWeapons = (pack: Pack): boolean =>
  pack.equipment.some(({ hands, weight }) => hands === 0 && weight > 0);

/**
 * A save has `weighsBackWeapons` if a Back weapon has any Weight. A game begun without that field never counted the
 * Weight, and goes on without it, so that its rosters stay legal.
 */
export const savedPack: SavedPack<Ironsprue> = {
  fields: { weighsBackWeapons: z.literal(true).optional() },
  write: (pack) => ({ pack, ...(weighsBackWeapons(pack) && { weighsBackWeapons: true }) }),
  read({ pack, ...save }) {
    if ('weighsBackWeapons' in save || !weighsBackWeapons(pack)) return pack;
    return { ...pack, equipment: pack.equipment.map((item) => (item.hands === 0 ? { ...item, weight: 0 } : item)) };
  },
};
