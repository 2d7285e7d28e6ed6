import { memo, type ReactNode } from 'react';
import { freeThrough } from '../../../engine/flow/activation';
import { actionRefusal } from '../../../engine/flow/options';
import { activeMech } from '../../../engine/model/lookup';
import { ACTION_NAMES } from '../../../engine/model/names';
import { type Action, ACTIONS, FULL_ACTIONS, QUICK_ACTIONS } from '../../../engine/model/terms';
import { actionHelp } from '../../../report/actions';
import { ACTIONS_WAIT, chooseAction } from '../../../store/intents';
import type { TableView } from '../../../store/table';
import { isTouching } from '../../kit/input';
import { Tip } from '../../kit/Tip';
import { useKeys } from '../../kit/useKeys';

export const ACTION_KEYS: Record<Action, string> = {
  fire: 'f',
  boost: 'b',
  lockOn: 'l',
  brace: 'r',
  vent: 'v',
  prepare: 'p',
  barrage: 'g',
  aimedShot: 'a',
  overwatch: 'o',
  melee: 'm',
  charge: 'c',
  stabilize: 's',
};

function ActionButton({ view, action }: { view: TableView; action: Action }): ReactNode {
  const draft = view.decision?.kind === 'activation' ? view.draft : null;
  const refusal = draft && actionRefusal(draft.scene, action);
  const free = draft && !refusal ? freeThrough(draft.scene, activeMech(draft.scene.state), action) : undefined;
  const why = draft ? refusal && `${refusal.message} (${refusal.rule})` : ACTIONS_WAIT;
  const tip = (
    <>
      <p>{actionHelp(view.scene.pack.numbers)[action]}</p>
      {free && <b>Free, through {free}.</b>}
      {why && <b>{why}</b>}
    </>
  );
  const chosen = draft?.action === action;
  return (
    <Tip text={tip}>
      <button
        type="button"
        className={free ? 'button free' : 'button'}
        aria-label={ACTION_NAMES[action]}
        aria-keyshortcuts={ACTION_KEYS[action]}
        aria-pressed={chosen && !refusal}
        aria-disabled={Boolean(why)}
        onClick={({ detail }) => detail < 2 && chooseAction(view, action, isTouching())}
      >
        {action === 'aimedShot' ? 'Aim' : ACTION_NAMES[action]} <kbd>{ACTION_KEYS[action].toUpperCase()}</kbd>
      </button>
    </Tip>
  );
}

/** The twelve actions, as they would stand after any planned move. */
export const Actions = memo(function Actions({ view }: { view: TableView }): ReactNode {
  useKeys(Object.fromEntries(ACTIONS.map((action) => [ACTION_KEYS[action], () => chooseAction(view, action)])));
  const group = (name: string, pips: number, actions: readonly Action[]): ReactNode => (
    <fieldset>
      <legend>
        {name}{' '}
        {Array.from({ length: pips }, (_, pip) => (
          <i key={pip} className="pip" />
        ))}
      </legend>
      {actions.map((action) => (
        <ActionButton key={action} view={view} action={action} />
      ))}
    </fieldset>
  );
  return (
    <section className="actions" aria-label="Actions">
      {group('Quick', 1, QUICK_ACTIONS)}
      {group('Full', view.scene.pack.numbers.activation.quickActions, FULL_ACTIONS)}
    </section>
  );
});
