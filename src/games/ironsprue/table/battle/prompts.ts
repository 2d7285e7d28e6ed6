import { battleActionRefusal } from '../../../../engine/ironsprue/battle/actions';
import { isAtExit, isDropping } from '../../../../engine/ironsprue/battle/areas';
import { activeMech, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';

function activationPrompt({ plan }: TableView, { scene, action, walk }: Draft): string | null {
  const mech = activeMech(scene.state);
  if (plan.ending || plan.addingWaypoint || plan.interrupted) return null;
  if (action === 'bombard') return 'Click a hex to aim the Bombardment, and confirm. It strikes friends too.';
  if (action === 'shield') return 'Click a yellow hex for the shield, and confirm.';
  if (action) return null;
  if (isAtExit(scene, mech))
    return walk
      ? 'That is the exit. It leaves when its activation ends there.'
      : `${mech.spec.name} is at the exit. End its activation here, and it leaves.`;
  const spent = !walk && frameOf(scene.state, 'activation').actionsLeft === 0;
  return spent && !battleActionRefusal(scene, 'corePower')
    ? `${mech.spec.name} has no actions left. Draw on core power for one more, or end.`
    : null;
}

/** What the prompt says where a battle differs from other games, and else null. */
export function battlePrompt(view: TableView): string | null {
  const { decision, draft, scene } = view;
  if (draft?.mech === undefined) return null;
  if (decision?.kind === 'activation') return activationPrompt(view, draft);
  if (decision?.kind !== 'placement') return null;
  if (isDropping(scene.state, decision.side)) return 'Orbital Drop: pick a mech and any yellow hex, and confirm.';
  const { name } = mechOf(scene.state, draft.mech).spec;
  return scene.state.round > 0 ? `${name} has come to reinforce you. Pick a yellow hex, and confirm.` : null;
}
