import { packLookup } from '../../core/packLookup';
import type { Pack } from './pack';

const LISTS = ['chassis', 'weapons', 'modules', 'orders', 'enemies', 'maps'] as const;

export const { indexOf, itemOf } = packLookup<Pack, (typeof LISTS)[number]>(LISTS);
