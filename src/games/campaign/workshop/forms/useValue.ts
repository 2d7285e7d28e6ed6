import { type FieldPath, valueAt } from '../../../../saves/packs/values';
import { setField } from '../../../../store/packs/items';
import { packEditor } from '../packEditor';
import { useChosenPack } from '../packs';

/** A value of the open pack, and the way to change it as one step to undo. */
export const useValue = <T>(path: FieldPath): [T, (value: T) => void] => [
  valueAt(useChosenPack(), path) as T,
  (value) => setField(packEditor, path, value),
];
