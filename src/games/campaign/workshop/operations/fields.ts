import type { Check } from '../../../../engine/campaign/operation/check';
import type { Approach, Next, Operation } from '../../../../engine/campaign/operation/operation';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import { type FieldPath, itemsIn, type ListItem, setValueAt, valueAt } from '../../../../saves/packs/values';
import { itemName } from '../../../ironsprue/words/catalogue';
import { packNames as tableNames } from '../../../ironsprue/words/pack/fieldNames';
import { choicesAt } from '../../words/operation/choices';
import { editedPack } from '../packs';
import { blankOutcome } from './blanks';
import { followId } from './renaming';

/** What the field at a `path` within one of the pack's operations may name. */
export function operationChoices(pack: Pack, path: FieldPath): readonly ListItem[] | undefined {
  const [key, { table }] = [String(path.at(-1)), pack];
  if (path.at(-2) === 'loads') {
    const held = valueAt(pack, [...path.slice(0, -2), key]);
    return table.loads.filter(({ weapon }) => weapon === held).map((load) => ({ id: load.id, name: itemName(load) }));
  }
  const list = path.at(-2) === 'build' && tableNames.link([key]);
  return list ? itemsIn(table, list) : choicesAt(pack, valueAt(pack, path.slice(0, 2)) as Operation, path.slice(2));
}

const ROUNDS = ['The first try', 'The hard part', 'The last stretch'];

/** Makes whatever else must change along with a value of an operation. */
export function afterOperationSet(draft: Pack, path: FieldPath, value: unknown): void {
  const [key, holder] = [path.at(-1), valueAt(draft, path.slice(0, -1))];
  if (key === 'id' && typeof value === 'string') {
    const [changed, before] = [draft, editedPack()].map((pack) => valueAt(pack, path.slice(0, 2)) as Operation);
    if (changed && before) followId(changed, before, path.slice(2, -1), value);
  } else if (key === 'check' && value) {
    // So that failure moves the story on, until the designer says otherwise.
    const approach = holder as Approach;
    approach.failure ??= blankOutcome(
      valueAt(editedPack(), [...path.slice(0, -1), 'success', 'next']) as Next | undefined,
    );
  } else if (key === 'kind' && value === 'extended' && (holder as Check).rounds.length === 0) {
    (holder as Check).rounds = [...ROUNDS];
  } else if (path.at(-2) === 'build' && MOUNTS.some((mount) => mount === key)) {
    setValueAt(holder, [String(key)], value ?? null);
    setValueAt(holder, ['loads', String(key)], undefined);
  }
}
