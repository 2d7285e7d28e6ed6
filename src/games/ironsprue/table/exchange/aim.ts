import { present } from '../../../../engine/core/inconsistency';
import type { MeleeFrame } from '../../../../engine/ironsprue/model/state';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { TableView } from '../tableView';

/** The strike that is being weighed, or that waits for its answer. A null `part` is a Grapple. */
export function aimOf(
  { draft }: TableView,
  frame: MeleeFrame,
): { mech: MechId; die: number; part: Location | null } | null {
  const [command] = draft?.commands ?? [];
  if (command?.type !== 'strike' && command?.type !== 'grapple') return frame.strike;
  return { part: null, ...command, mech: present(draft?.mech, 'fighter') };
}
