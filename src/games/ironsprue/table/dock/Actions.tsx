import clsx from 'clsx';
import { memo, type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { freeThrough } from '../../../../engine/ironsprue/flow/activation';
import { actionRefusal } from '../../../../engine/ironsprue/flow/options';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Action, ACTIONS, FULL_ACTIONS, QUICK_ACTIONS } from '../../../../engine/ironsprue/model/terms';
import { actionHelp } from '../../words/actions';
import { ACTIONS_WAIT, chooseAction } from '../intents';
import type { TableView } from '../tableView';
import { isTouching } from '../../../../ui/kit/input';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Pips } from './Pips';
import styles from './actions.module.css';
import { ActionButton } from '../../../../ui/table/ActionButton';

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

interface ButtonProps {
  action: Action;
  help: string;
  /** Why it cannot be taken. */
  why?: string;
  /** The Ability that would pay for it. */
  free?: string;
  chosen: boolean;
  onChoose: (action: Action) => void;
}

const DockButton = memo(function DockButton({ action, help, why, free, chosen, onChoose }: ButtonProps): ReactNode {
  const tip = (
    <>
      <p>{help}</p>
      {free && <b>Free, through {free}.</b>}
    </>
  );
  return (
    <ActionButton
      name={ACTION_NAMES[action]}
      shortcut={ACTION_KEYS[action]}
      help={tip}
      why={why}
      chosen={chosen}
      onChoose={() => onChoose(action)}
      className={clsx(free && styles.free)}
    >
      {action === 'aimedShot' ? 'Aim' : ACTION_NAMES[action]}
    </ActionButton>
  );
});

function standingOf(view: TableView, action: Action): Pick<ButtonProps, 'why' | 'free' | 'chosen'> {
  const draft = view.decision?.kind === 'activation' ? view.draft : null;
  if (!draft) return { why: ACTIONS_WAIT, chosen: false };
  const refusal = actionRefusal(draft.scene, action);
  if (refusal) return { why: `${refusal.message} (${refusal.rule})`, chosen: false };
  return { free: freeThrough(draft.scene, activeMech(draft.scene.state), action), chosen: draft.action === action };
}

/** The twelve actions, as they would stand after any planned move. */
export const Actions = memo(function Actions({ view, className }: { view: TableView; className?: string }): ReactNode {
  useKeys(Object.fromEntries(ACTIONS.map((action) => [ACTION_KEYS[action], () => chooseAction(view, action)])));
  // One function for good, so that only the buttons that have changed are drawn again.
  const latest = useRef(view);
  useLayoutEffect(() => void (latest.current = view));
  const choose = useCallback((action: Action) => chooseAction(latest.current, action, isTouching()), []);
  const help = actionHelp(view.scene.pack.numbers);
  const group = (name: string, pips: number, actions: readonly Action[]): ReactNode => (
    <fieldset>
      <legend>
        {name} <Pips count={pips} />
      </legend>
      {actions.map((action) => (
        <DockButton key={action} action={action} help={help[action]} onChoose={choose} {...standingOf(view, action)} />
      ))}
    </fieldset>
  );
  return (
    <section className={clsx(styles.actions, className)} aria-label="Actions">
      {group('Quick', 1, QUICK_ACTIONS)}
      {group('Full', view.scene.pack.numbers.activation.quickActions, FULL_ACTIONS)}
    </section>
  );
});
