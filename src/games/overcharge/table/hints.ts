import { activeUnit, turnIn } from '../../../engine/overcharge/turn/current';
import { choiceName } from '../words/choices';
import { unitName } from '../words/names';
import { takesHex } from './draft/aiming';
import type { Draft } from './draft/draft';
import { flightAltitude } from './draft/move';
import { spareAp } from './draft/supposing';
import type { TableView } from './tableView';

function turnHint({ scene, plan }: TableView, draft: Draft): string {
  const { choice, move, aim, area, turnEnd, refusal } = draft;
  const { ap, speed } = turnIn(scene);
  const name = choice && choiceName(scene.pack, choice);
  if (plan.ending) return 'Confirm to end the turn.';
  if (plan.interrupted) return 'The move was interrupted. Confirm the action again, or plan another.';
  const isAtHex = takesHex(scene, plan.choice);
  if (isAtHex && (plan.hex ?? plan.target) === undefined) return `${name}: click a hex to aim it.`;
  if (refusal) return `${name ?? 'The move'} cannot be done so. Click another hex, or cancel.`;
  if (isAtHex) return `${name}: confirm${area?.turns ? ', turn it' : ''} or click another hex.`;
  if (name)
    return aim?.unit === undefined ? `${name}: confirm, or cancel.` : `${name}: confirm, or click another target.`;
  if (move) return 'Confirm the move, or add an action from its end.';
  if (turnEnd?.meltdowns.length) return 'The mech is over its Heat Cap, and melts down if the turn ends so.';
  if (activeUnit(scene).shutDown) return 'The mech is Shut Down. Boot Up, Dismount, or end the turn.';
  if (ap === 0)
    return `No AP left. ${[speed > 0 && `Spend ${speed} Speed`, spareAp(scene) > 0 && 'Overcharge'].filter(Boolean).join(', ') || 'Act for free'}, or end the turn.`;
  return `Click a hex to ${flightAltitude(scene, plan) === null ? 'move' : 'fly'}, or an enemy to Fight.`;
}

/** What the player is to do now, in a line. */
export function hintOf(view: TableView): string | null {
  const { decision, draft, scene } = view;
  const { state } = scene;
  if (!decision || !draft) return null;
  switch (decision.kind) {
    case 'turn':
      return turnHint(view, draft);
    case 'pick':
      return 'Choose who acts next. Click one of yours, on the board or in the strip.';
    case 'end':
      return 'The other side opens, so you choose an end. Click one, and confirm.';
    case 'deploy':
      return `Confirm these places, or click a marked hex for ${unitName(state, draft.unit ?? 0)}.`;
    case 'reaction': {
      const does = decision.cause === 'sentry' ? 'has moved into Range of' : 'is breaking away from';
      return `${unitName(state, decision.mover)} ${does} ${unitName(state, decision.unit)}. Fight it, or pass.`;
    }
    case 'repairs':
      return null;
  }
}
