import type { ReactNode } from 'react';
import { standCost } from '../../../engine/flow/commands';
import { activeMech } from '../../../engine/model/lookup';
import { afterMove, answerWith, cancel, confirm } from '../../../store/intents';
import { skip } from '../../../store/playback';
import type { TableView } from '../../../store/table';
import { RuleLink } from '../../kit/RuleLink';
import { useKeys } from '../../kit/useKeys';

interface Press {
  label: string;
  key: string;
  run: () => void;
  barred?: boolean;
}

const PASSES: Record<string, string> = {
  overwatch: 'Hold fire',
  defence: 'Pass',
  backupFire: 'Pass',
  parry: 'Take the strike',
};

/** The main way on, and then the lesser ones. */
function pressesOf(view: TableView): { main: Press | null; lesser: Press[] } {
  const { decision, draft, scene, playing } = view;
  if (playing) return { main: null, lesser: [{ label: 'Skip the dice', key: 'Space', run: skip }] };
  if (!decision || !draft) return { main: null, lesser: [] };
  const go: Press = { label: draft.label, key: 'Enter', run: () => confirm(view), barred: draft.refusal !== null };
  if (decision.kind !== 'activation') {
    const pass = PASSES[decision.kind];
    return { main: go, lesser: pass ? [{ label: pass, key: 'X', run: () => answerWith(view, { type: 'pass' }) }] : [] };
  }
  const end: Press = {
    label: draft.walk ? 'Move and end' : 'End activation',
    key: 'E',
    run: () => afterMove(view, { type: 'endActivation' }),
  };
  const back: Press = { label: 'Cancel', key: 'Esc', run: () => cancel(view) };
  if (draft.action)
    return {
      main: go,
      lesser: [back, draft.walk ? { label: 'Move only', key: 'W', run: () => afterMove(view) } : end],
    };
  if (draft.walk) return { main: go, lesser: [back, end] };
  const mech = activeMech(scene.state);
  if (!mech.prone) return { main: end, lesser: [] };
  return {
    main: {
      label: `Stand up, for ${standCost(scene, mech)} MP`,
      key: 'Enter',
      run: () => answerWith(view, { type: 'stand' }),
    },
    lesser: [end],
  };
}

const KEY_NAMES: Record<string, string> = { Space: ' ', Esc: 'escape' };

function Button({ press: { label, key, run, barred }, primary }: { press: Press; primary?: boolean }): ReactNode {
  return (
    // The second click of a double click may fall on the next decision's button, so it counts for nothing.
    <button
      type="button"
      className={primary ? 'button primary' : 'button'}
      aria-label={label}
      aria-disabled={barred}
      onClick={({ detail }) => detail < 2 && run()}
    >
      <span className="clip">{label}</span> <kbd>{key}</kbd>
    </button>
  );
}

export function Footer({ view }: { view: TableView }): ReactNode {
  const { main, lesser } = pressesOf(view);
  const presses = main ? [main, ...lesser] : lesser;
  useKeys({
    enter: skip,
    escape: () => cancel(view),
    ...Object.fromEntries(presses.map(({ key, run }) => [KEY_NAMES[key] ?? key.toLowerCase(), run])),
  });
  const refusal = view.draft?.refusal;
  return (
    <footer className="panel-footer">
      {refusal && (
        <p className="refusal" role="status">
          {refusal.message} <RuleLink rule={refusal.rule} />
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
