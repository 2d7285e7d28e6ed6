import { type BasePack, type FieldPath, setValueAt, valueAt } from '../../saves/packs/values';
import type { PackDescription } from './description';

/** An optional field that counts only while another field of the same item has some value, and what it starts as. */
interface Dependent {
  on: string;
  counts: (value: unknown) => boolean;
  start: unknown;
}

/** Shows and fills such fields, by their keys, only while they count. A drawing is chosen by its picture, and has no field. */
export function withDependents(
  dependents: Readonly<Record<string, Dependent>>,
): Required<Pick<PackDescription, 'isHidden' | 'afterSet'>> {
  return {
    isHidden(pack: BasePack, path: FieldPath) {
      const dependent = dependents[String(path.at(-1))];
      return dependent ? !dependent.counts(valueAt(pack, path.with(-1, dependent.on))) : path.at(-1) === 'drawing';
    },
    afterSet(draft, path, value) {
      for (const [key, { on, counts, start }] of Object.entries(dependents)) {
        const at = path.with(-1, key);
        if (on === path.at(-1)) setValueAt(draft, at, counts(value) ? (valueAt(draft, at) ?? start) : undefined);
      }
    },
  };
}
