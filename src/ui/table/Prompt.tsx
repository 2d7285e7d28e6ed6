import type { ReactNode } from 'react';
import { mechOf, openFrame } from '../../engine/model/lookup';
import { ACTION_NAMES } from '../../engine/model/names';
import { sideName } from '../../report/names';
import type { TableView } from '../../store/table';

function activationHint({ scene, draft, plan }: TableView, name: string): string {
  if (plan.addingWaypoint) return 'Click the next hex of the route.';
  if (draft?.action === 'aimedShot') return 'Click an enemy, and then a part on its silhouette.';
  if (draft?.action === 'overwatch') return 'Click a hex to aim the cone, and confirm.';
  if (draft?.action === 'charge') return 'Click an enemy, and a yellow hex to end in.';
  if (draft?.action === 'stabilize') return 'Pick the critical effect to end.';
  if (draft?.action) return `${ACTION_NAMES[draft.action]}: confirm, or click another enemy or hex.`;
  const spent = openFrame(scene.state, 'activation')?.actionsLeft === 0;
  if (draft?.walk) return spent ? 'Confirm the move.' : 'Click an enemy to fire from there, or confirm the move.';
  return spent ? `${name} has no actions left. Move on, or end.` : `${name}: click a hex to move, or an enemy to fire.`;
}

function hintOf(view: TableView): string | null {
  const { decision, scene } = view;
  const name = decision && 'mech' in decision ? mechOf(scene.state, decision.mech).spec.name : '';
  switch (decision?.kind) {
    case 'end':
      return 'You won the roll-off. Pick your end of the board.';
    case 'placement':
      return 'Pick a mech and a yellow hex, and confirm.';
    case 'nextMech':
      return 'Pick the mech to activate.';
    case 'activation':
      return activationHint(view, name);
    case 'overwatch':
      return `${name} is on Overwatch. Pick a yellow hex to fire at, or hold fire.`;
    case 'defence':
      return `${name} is Prepared. React, or pass.`;
    case 'backupFire':
      return `${name} may give Backup Fire for its partner.`;
    case 'share':
      return `Share out ${name}'s bonus dice.`;
    case 'strike':
      return `${name} strikes: pick a die in the tray, and a part.`;
    case 'parry':
      return `${name} may parry with the dice picked in the tray.`;
    case 'hold':
      return `${name}'s Grapple holds. Push, or Throw.`;
    default:
      return null;
  }
}

/** Whose choice it is, and what it is about. */
export function Prompt({ view }: { view: TableView }): ReactNode {
  const hint = hintOf(view);
  if (!hint || !view.decision) return null;
  return (
    <p className="prompt" role="status" data-decision={view.decision.kind}>
      <b className="clip">{sideName(view.scene.state, view.decision.side)}</b>
      <span>{hint}</span>
    </p>
  );
}
