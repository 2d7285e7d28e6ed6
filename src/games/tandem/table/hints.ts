import { activeUnit, turnIn } from '../../../engine/tandem/turn/current';
import { mustPayToMove } from '../../../engine/tandem/turn/speeds';
import { mustLand } from '../../../engine/tandem/turn/turn';
import { choiceName } from '../words/choices';
import { characterName, unitName } from '../words/names';
import { isShape, takesTarget } from './draft/aiming';
import type { Draft } from './draft/draft';
import { offersIn } from './draft/turn';
import { mayWalk } from './draft/walk';
import { refusalAfter } from './intents';
import type { Choice } from './planning';
import type { TableView } from './tableView';

function actionHint({ plan }: TableView, draft: Draft, choice: Choice): string {
  const name = choiceName(draft.scene.pack, choice);
  if (plan.interrupted) return `The move was interrupted. Confirm ${name} again, or cancel.`;
  if (isShape(choice)) {
    const turn = draft.area?.turns ? ' It can be turned.' : '';
    return plan.square === undefined
      ? `${name}: click a square to aim it.${turn}`
      : `${name}: confirm, or click another square.${turn}`;
  }
  if (draft.refusal) return 'Not like that. Click another square or enemy, or cancel.';
  return `${name}: confirm, or ${takesTarget(choice) ? 'click another enemy' : 'cancel'}.`;
}

/** With nothing planned. */
function openingHint({ scene }: TableView, draft: Draft, canAttack: boolean): string {
  const [turn, unit] = [turnIn(scene), activeUnit(scene)];
  const name = characterName(scene.state, turn);
  if (mustLand(scene)) return `${name}: click a square to land on.`;
  if (turn.acted) {
    const price = mustPayToMove(turn) ? ` for ${scene.pack.numbers.movement.freeMoveHeat} Heat` : '';
    if (mayWalk(scene)) return `${name} has acted. Click a square to move${price}, or end the turn.`;
    return `${name} has acted. ${unit.prone ? `Stand up${price}` : 'Leave by the exit'}, or end the turn.`;
  }
  if (mayWalk(scene)) return `${name}: click a square to move, or an enemy to attack.`;
  if (turn.seat === 'pilot' && !turn.moved && (unit.prone || unit.held))
    return `${name} may act, but must ${unit.held ? 'break free' : 'stand up'} before moving.`;
  const canCall = offersIn(scene).some((offer) => offer.type === 'callOrder' && !refusalAfter(draft, offer));
  const choices = canCall ? 'an Action or an Order' : 'an Action';
  return canAttack
    ? `${name}: click an enemy to attack, or choose ${choices}.`
    : `${name} has no attack now. Choose ${choices}.`;
}

function turnHint(view: TableView, draft: Draft): string {
  const { scene, plan } = view;
  if (plan.ending) return `${characterName(scene.state, turnIn(scene))} has not moved or acted. Confirm, or cancel.`;
  if (plan.addingWaypoint) return 'Click a square to go on to.';
  if (plan.leaving) return 'Confirm to leave the battle, or cancel.';
  if (draft.choice) return actionHint(view, draft, draft.choice);
  const canAttack = offersIn(scene).some((offer) => offer.type === 'attack' && !refusalAfter(draft, offer));
  if (!draft.movement) return openingHint(view, draft, canAttack);
  if (draft.movement.type === 'standUp')
    return turnIn(scene).acted ? 'Confirm to stand up, or cancel.' : 'Add an Action, or confirm to stand up.';
  if (turnIn(scene).acted) return 'Confirm, or click another square.';
  return canAttack
    ? 'Click an enemy to attack from there, or confirm.'
    : 'Add an Action, click another square, or confirm.';
}

/** What a person is asked, in words for a mouse. */
export function hintOf(view: TableView): string | null {
  const { decision, draft, scene } = view;
  const { state } = scene;
  if (!decision || !draft) return null;
  switch (decision.kind) {
    case 'turn':
      return turnHint(view, draft);
    case 'declare':
      return 'Declare speeds: the faster go first, and the slower may do more.';
    case 'deploy':
      return `Confirm this placing, or click a yellow square for ${unitName(state, draft.unit ?? 0)}.`;
    case 'overwatch':
      return `${characterName(state, decision)} is on Overwatch. Shoot at ${unitName(state, decision.mover)}, or hold fire.`;
    case 'blow':
      return `${unitName(state, decision.unit)} is about to take damage. React, or pass.`;
    default:
      return null;
  }
}
