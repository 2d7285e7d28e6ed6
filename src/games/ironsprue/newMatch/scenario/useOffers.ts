import { useMemo } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { legalRosters } from '../../../../engine/ironsprue/pack/readyMade';
import { fieldable, useRosters } from '../../bench/rosters';
import { readyKey } from '../matchForm';
import type { Offer } from './setup';

/** The kits, and then the stored and the ready-made rosters that are legal. */
export function useOffers(pack: Pack): [Offer, ...Offer[]] {
  const stored = useRosters(({ rosters }) => rosters);
  return useMemo(
    () => [
      { key: 'kits', name: 'The four kits', mechs: pack.kits },
      ...stored.flatMap(({ storageKey: { key }, roster }) => {
        const legal = fieldable(pack, roster);
        return legal ? { key, ...legal } : [];
      }),
      ...legalRosters(pack).map(({ id, name, mechs }) => ({ key: readyKey(id), name, mechs })),
    ],
    [pack, stored],
  );
}
