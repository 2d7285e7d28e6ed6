import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { packChanges } from '../words/packChanges';
import { standardPack } from '../files/standardPack';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { goTo } from '../../../store/screen';
import { choosePack, useChosenPack } from './chosen';
import { faultsOf, isSound, usePackShelf } from './packs';
import { Menu } from '../../../ui/kit/Menu';

export function packNote(pack: Pack): string {
  if (pack === standardPack) return 'The game as it comes';
  const changes = counted(packChanges(standardPack, pack).length, 'change');
  const [fault] = faultsOf(pack);
  return fault ? `${changes}. A draft. ${fault.message}` : changes;
}

/** Chooses the pack that the whole app plays by. */
export function PackChoice(): ReactNode {
  const chosen = useChosenPack();
  const stored = usePackShelf(({ packs }) => packs).map(({ pack }) => pack);
  const items = [standardPack, ...stored].map((pack) => ({
    label: pack.name,
    note: packNote(pack),
    run: () => choosePack(pack),
  }));
  const label = isSound(chosen) ? chosen.name : `${chosen.name} (a draft)`;
  return (
    <Menu
      label={`Pack: ${label}`}
      items={[...items, null, { label: 'Edit packs in the workshop', run: () => goTo('workshop') }]}
    />
  );
}
