import { turnIn } from '../../../../engine/overcharge/turn/current';
import type { Press, Presses } from '../../../../ui/table/PressFooter';
import type { Draft } from '../draft/draft';
import { warningOf } from '../draft/draftText';
import { answerWith, cancel, confirm, endingOf, endTurn, moveOnly } from '../intents';
import { NO_ACTION } from '../planning';
import type { TableView } from '../tableView';

/** A move that would itself do harm is shown before it is made. */
function moveOnlyPress(view: TableView): Press {
  const draft = moveOnly(view);
  const isSafe = !draft.refusal && !(draft.turnEnd?.now && warningOf(draft)) && !draft.turnEnd?.meltdowns.length;
  const run = (): void => (isSafe ? answerWith(view, ...draft.commands) : view.planner.amend(NO_ACTION));
  return { label: 'Move only', key: 'W', run, commands: () => (isSafe ? draft.commands : []) };
}

function turnPresses(view: TableView, { action, choice, move, refusal }: Draft, go: Press): Presses {
  const back: Press = { label: 'Cancel', key: 'Esc', run: () => cancel(view) };
  if (view.plan.ending) return { back, confirm: go };
  if (action ?? choice ?? refusal) return { back, decline: move && moveOnlyPress(view), confirm: go };
  const { draft, grave } = endingOf(view);
  const end: Press = {
    label: 'End turn',
    key: 'E',
    run: () => endTurn(view),
    commands: () => (grave ? [] : draft.commands),
  };
  if (move) return { back, decline: { ...end, label: 'Move and end' }, confirm: go };
  const decline = { ...end, warning: warningOf(draft), primary: turnIn(view.scene).ap === 0 };
  return { back: view.plan.altitude === undefined ? undefined : back, decline };
}

export function pressesOf(view: TableView): Presses {
  const { decision, draft } = view;
  if (!decision || !draft) return {};
  const go: Press = {
    label: draft.label || 'Confirm',
    key: 'Enter',
    run: () => confirm(view),
    commands: () => draft.commands,
    primary: true,
    barred: draft.refusal !== null,
    warning: draft.refusal ? undefined : warningOf(draft),
  };
  if (decision.kind === 'turn') return turnPresses(view, draft, go);
  const pass = { type: 'pass' } as const;
  const decline = { label: 'Pass', key: 'X', run: () => answerWith(view, pass), commands: () => [pass] };
  return { decline: decision.kind === 'reaction' ? decline : undefined, confirm: go };
}
