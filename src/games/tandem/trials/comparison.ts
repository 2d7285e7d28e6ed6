import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Edits } from '../../../sim/changes';
import { packChanges } from '../words/pack/packChanges';
import type { Batch } from './batch';
import { isInDuels } from './edits';
import { mapSubjects } from './names';

export function editsOf(batch: Batch, after: Pack): Edits {
  const played = mapSubjects(batch, after).map(({ id }) => id);
  return {
    all: packChanges(batch.pack, after),
    isTried: (edit) =>
      edit.item?.list === 'maps'
        ? played.includes(edit.item.id)
        : batch.mode !== 'duel' || isInDuels(after, batch.level, edit),
  };
}
