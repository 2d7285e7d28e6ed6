import type { ReactNode } from 'react';
import { standCost } from '../../../engine/flow/commands';
import { stressOdds } from '../../../engine/mech/heat';
import { reactorCap } from '../../../engine/mech/stats';
import { activeMech, frameOf, mechOf, openFrame } from '../../../engine/model/lookup';
import { isGameOver } from '../../../report/progress';
import { percent } from '../../../report/words';
import { askAgain, togglePause, useBots } from '../../../store/bots/play';
import { type Draft, heatGain } from '../../../store/draft/draft';
import { afterMove, answerWith, cancel, confirm } from '../../../store/intents';
import { useSeats } from '../../../store/match';
import { skip } from '../../../store/playback';
import type { TableView } from '../../../store/table';
import { RuleLink } from '../../kit/RuleLink';
import { useKeys } from '../../kit/useKeys';
import { useBeat } from './useBeat';

interface Press {
  label: string;
  key: string;
  run: () => void;
  barred?: boolean;
  warning?: string;
}

/** The main way on, and then the lesser ones. */
interface Presses {
  main?: Press;
  lesser: Press[];
}

export function stressWarning(draft: Draft): string | undefined {
  if (draft.mech === undefined) return undefined;
  const mech = mechOf(draft.scene.state, draft.mech);
  const odds = stressOdds(mech.heat + heatGain(draft) - reactorCap(mech), draft.scene.pack.numbers);
  if (!odds || heatGain(draft) <= 0) return undefined;
  return odds.meltdown > 0 ? `${percent(odds.meltdown)} meltdown` : 'Stress roll';
}

function activationPresses(view: TableView, draft: Draft, go: Press): Presses {
  const moves = draft.walk && (draft.walk.boost ? 'Boost, move' : 'Move');
  const end: Press = {
    label: moves ? `${moves} and end` : 'End activation',
    key: 'E',
    run: () => afterMove(view, { type: 'endActivation' }),
  };
  const back: Press = { label: 'Cancel', key: 'Esc', run: () => cancel(view) };
  if (draft.action)
    return {
      main: go,
      lesser: moves ? [back, { label: `${moves} only`, key: 'W', run: () => afterMove(view) }] : [back],
    };
  if (moves) return { main: go, lesser: [back, end] };
  const mech = activeMech(view.scene.state);
  if (mech.prone) {
    const label = `Stand up, for ${standCost(view.scene, mech)} MP`;
    return { main: { label, key: 'Enter', run: () => answerWith(view, { type: 'stand' }) }, lesser: [end] };
  }
  return frameOf(view.scene.state, 'activation').actionsLeft > 0 ? { lesser: [end] } : { main: end, lesser: [] };
}

function pressesOf(view: TableView): Presses {
  const { decision, draft, scene, playing } = view;
  if (playing) return { lesser: [{ label: 'Skip ahead', key: 'Space', run: skip }] };
  if (!decision || !draft) return { lesser: [] };
  const go: Press = {
    label: draft.label,
    key: 'Enter',
    run: () => confirm(view),
    barred: draft.refusal !== null,
    warning: stressWarning(draft),
  };
  if (decision.kind === 'activation') return activationPresses(view, draft, go);
  const blow = openFrame(scene.state, 'melee')?.strike?.part ? 'Take the strike' : 'Let it Grapple';
  const passes: Record<string, string> = { overwatch: 'Hold fire', defence: 'Pass', backupFire: 'Pass', parry: blow };
  const pass = passes[decision.kind];
  return { main: go, lesser: pass ? [{ label: pass, key: 'X', run: () => answerWith(view, { type: 'pass' }) }] : [] };
}

const KEY_NAMES: Record<string, string> = { Space: ' ', Esc: 'escape' };

function Button({
  press: { label, key, run, barred, warning },
  primary,
}: {
  press: Press;
  primary?: boolean;
}): ReactNode {
  return (
    <button
      type="button"
      className={primary ? 'button primary' : 'button'}
      aria-label={label}
      aria-description={warning}
      aria-disabled={barred}
      onClick={({ detail }) => detail < 2 && run()}
    >
      <span className="clip">{label}</span>
      {warning ? <mark>{warning}</mark> : <kbd>{key}</kbd>}
    </button>
  );
}

/** A bot that has failed can be asked again, and two bots can be paused. */
function useBotPress({ scene, botDecision }: TableView): Press | undefined {
  const { paused, failure } = useBots();
  const unattended = useSeats().every(({ kind }) => kind === 'bot');
  if (botDecision && failure !== null) return { label: 'Try again', key: 'Enter', run: askAgain };
  if (!unattended || isGameOver(scene.state)) return undefined;
  return { label: paused ? 'Resume' : 'Pause', key: 'K', run: togglePause };
}

export function Footer({ view }: { view: TableView }): ReactNode {
  const botPress = useBotPress(view);
  const { main = botPress, lesser } = pressesOf(view);
  const failure = useBots((bots) => bots.failure);
  const beat = useBeat(view);
  const presses = main ? [main, ...lesser] : lesser;
  useKeys({
    enter: skip,
    escape: () => cancel(view),
    ...(!beat && Object.fromEntries(presses.map(({ key, run }) => [KEY_NAMES[key] ?? key.toLowerCase(), run]))),
  });
  const refusal = view.draft?.refusal;
  return (
    <footer className={beat ? 'panel-footer beat' : 'panel-footer'}>
      {refusal && (
        <p className="refusal">
          {refusal.message} <RuleLink rule={refusal.rule} />
        </p>
      )}
      {view.botDecision && failure !== null && (
        <p className="refusal" role="alert">
          The bot has stopped. {failure} The game is kept.
        </p>
      )}
      {lesser.length > 0 && (
        <div className="choices">
          {lesser.map((press) => (
            <Button key={press.key} press={press} />
          ))}
        </div>
      )}
      {main && <Button press={main} primary />}
    </footer>
  );
}
