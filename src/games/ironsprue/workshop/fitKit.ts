import { fit } from '../../../engine/ironsprue/build/fitting';
import type { Slot } from '../../../engine/ironsprue/pack/build';
import { setField } from '../../../store/packs/items';
import { packEditor } from './packEditor';
import { editedPack } from './packs';

/** Fits a part to one of the open pack's kits, as the bench would. */
export function fitKit(place: number, slot: Slot, id: string | null): void {
  const kit = editedPack().kits[place];
  if (kit) setField(packEditor, ['kits', place], fit(editedPack(), kit, slot, id));
}
