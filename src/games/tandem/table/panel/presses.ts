import { GM } from '../../../../engine/tandem/model/state';
import type { Command } from '../../../../engine/tandem/model/commands';
import { turnIn } from '../../../../engine/tandem/turn/current';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { mustLand } from '../../../../engine/tandem/turn/turn';
import type { Press, Presses } from '../../../../ui/table/PressFooter';
import { confirmLabel } from '../../words/choices';
import { sideName } from '../../words/names';
import { type Draft, heatOf } from '../draft/draft';
import { answerWith, cancel, cheapestMove, confirm, endTurn, isTurnUnused } from '../intents';
import type { TableView } from '../tableView';
import { heatAfter } from './HeatBill';

/** T25. The mech is to leave before the goal is met, and leaving is not itself the goal. */
export function leavesEarly({ plan, scene }: TableView): boolean {
  const goal = scene.state.battle?.goal;
  return plan.leaving === true && goal?.met === false && goal.kind !== 'escape';
}

/** What confirming would cost that a player might not expect. */
export function warningOf(view: TableView, draft: Draft): string | undefined {
  const { action, movement, scene } = draft;
  if (action?.type === 'selfDestruct') return 'The mech is lost';
  if (leavesEarly(view)) return 'Goal not met';
  if (heatAfter(view, draft) === 0) return 'Last Heat';
  if (movement && !action && !view.plan.leaving && !turnIn(scene).acted && !slowestAction(turnIn(scene)))
    return 'No Action after';
  return undefined;
}

const withHeat = (label: string, heat = 0): string => (heat > 0 ? `${label}, ${heat} Heat` : label);

function turnPresses(view: TableView, draft: Draft, go: Press): Presses {
  const { scene, plan } = view;
  const back: Press = { label: 'Cancel', key: 'Esc', run: () => cancel(view) };
  if (plan.ending) return { back, confirm: go };
  const move = cheapestMove(view);
  const heat = draft.ways?.[0]?.heat;
  if (draft.action || plan.leaving) {
    const label = withHeat(`${confirmLabel(draft.movement)} only`, heat);
    const only: Press = { label, key: 'W', run: () => answerWith(view, ...move), commands: () => move };
    return { back, decline: draft.movement && only, confirm: go };
  }
  const commands = (): Command[] => (isTurnUnused(view) ? [] : [...move, { type: 'endTurn' }]);
  const end = { key: 'E', run: () => endTurn(view), commands };
  if (!draft.movement)
    return mustLand(scene) ? {} : { decline: { ...end, label: 'End turn', primary: turnIn(scene).acted !== null } };
  const decline = { ...end, label: withHeat(confirmLabel(draft.movement, 'end'), heat) };
  // After the Action a move ends the turn by itself, unless it ends on an exit.
  return { back, decline: turnIn(scene).acted ? undefined : decline, confirm: go };
}

export function pressesOf(view: TableView): Presses {
  const { decision, draft, scene, planner } = view;
  if (view.handingOver) {
    const run = (): void => planner.gmLooking.setState(true, true);
    return {
      confirm: {
        label: `I am ${sideName(scene.state, GM).replace(/^The /, 'the ')}`,
        key: 'Enter',
        run,
        primary: true,
        final: true,
      },
    };
  }
  if (!decision || !draft) return {};
  const go: Press = {
    label: withHeat(draft.label, draft.refusal ? 0 : heatOf(draft)),
    key: 'Enter',
    run: () => confirm(view),
    commands: () => draft.commands,
    primary: true,
    barred: draft.refusal !== null,
    warning: warningOf(view, draft),
  };
  if (decision.kind === 'turn') return turnPresses(view, draft, go);
  if (decision.kind !== 'overwatch' && decision.kind !== 'blow') return { confirm: go };
  const label = decision.kind === 'blow' ? 'Pass' : 'Hold fire';
  return {
    decline: { label, key: 'X', run: () => answerWith(view, { type: 'pass' }), commands: () => [{ type: 'pass' }] },
    confirm: go,
  };
}
