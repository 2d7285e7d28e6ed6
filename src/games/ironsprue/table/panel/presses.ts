import { standCost } from '../../../../engine/ironsprue/flow/commands';
import { stressOdds } from '../../../../engine/ironsprue/mech/heat';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import { activeMech, frameOf, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { percent } from '../../../../saves/words';
import { type Draft, heatGain } from '../draft/draft';
import { walkCommands } from '../draft/walk';
import { afterMove, answerWith, cancel, confirm, endActivation, endNeedsConfirming } from '../intents';
import type { TableView } from '../tableView';
import type { Press, Presses } from '../../../../ui/table/PressFooter';

export function stressWarning(draft: Draft): string | undefined {
  if (draft.mech === undefined) return undefined;
  const mech = mechOf(draft.scene.state, draft.mech);
  const odds = stressOdds(mech.heat + heatGain(draft) - reactorCap(mech), draft.scene.pack.numbers, mech);
  if (!odds || heatGain(draft) <= 0) return undefined;
  return odds.meltdown > 0 ? `${percent(odds.meltdown)} meltdown` : 'Stress roll';
}

const answer = (view: TableView, label: string, key: string, command: Command): Press => ({
  label,
  key,
  run: () => answerWith(view, command),
  commands: () => [command],
});

function activationPresses(view: TableView, draft: Draft, go: Press): Presses {
  const moves = draft.walk && (draft.walk.boosts > 0 ? 'Boost, move' : 'Move');
  const back: Press = { label: 'Cancel', key: 'Esc', run: () => cancel(view) };
  if (view.plan.ending) return { back, confirm: go };
  const walked = walkCommands(draft.walk);
  if (draft.action)
    return {
      back,
      decline: moves && { label: `${moves} only`, key: 'W', run: () => afterMove(view), commands: () => walked },
      confirm: go,
    };
  const end: Omit<Press, 'label'> = {
    key: 'E',
    run: () => endActivation(view),
    commands: () => (endNeedsConfirming(view) ? [] : [...walked, { type: 'endActivation' }]),
  };
  if (moves) return { back, decline: { ...end, label: `${moves} and end` }, confirm: go };
  const mech = activeMech(view.scene.state);
  const decline: Press = {
    ...end,
    label: 'End activation',
    primary: !mech.prone && frameOf(view.scene.state, 'activation').actionsLeft === 0,
  };
  if (!mech.prone) return { decline };
  const stand = answer(view, `Stand up, for ${standCost(view.scene, mech)} MP`, 'Enter', { type: 'stand' });
  return { decline, confirm: { ...stand, primary: true } };
}

export function pressesOf(view: TableView): Presses {
  const { decision, draft, scene } = view;
  if (!decision || !draft) return {};
  const go: Press = {
    label: draft.label,
    key: 'Enter',
    run: () => confirm(view),
    commands: () => draft.commands,
    primary: true,
    barred: draft.refusal !== null,
    warning: stressWarning(draft),
  };
  if (decision.kind === 'activation') return activationPresses(view, draft, go);
  const blow = openFrame(scene.state, 'melee')?.strike?.part ? 'Take the strike' : 'Let it Grapple';
  const passes: Record<string, string> = { overwatch: 'Hold fire', defence: 'Pass', backupFire: 'Pass', parry: blow };
  const pass = passes[decision.kind];
  return { decline: pass ? answer(view, pass, 'X', { type: 'pass' }) : undefined, confirm: go };
}
