import type { ReactNode } from 'react';
import { BATTLE_ACTION_RULES, battleActionRefusal } from '../../../../engine/ironsprue/battle/actions';
import { usesGiven, usesLeft } from '../../../../engine/ironsprue/battle/uses';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { BATTLE_ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { BATTLE_ACTIONS, type BattleAction } from '../../../../engine/ironsprue/model/terms';
import { counted } from '../../../../saves/words';
import { isTouching } from '../../../../ui/kit/input';
import { useKeys } from '../../../../ui/kit/useKeys';
import { ActionButton } from '../../../../ui/table/ActionButton';
import { battleActionHelp } from '../../words/actions';
import { BATTLE_KEYS } from '../controls';
import { chooseAction } from '../intents';
import type { TableView } from '../tableView';
import styles from './battle-strip.module.css';

const SHORT_NAMES: Record<BattleAction, string> = {
  corePower: 'Core power',
  redundantRepair: 'Repair',
  shield: 'Shield',
  reinforce: 'Reinforce',
  bombard: 'Bombard',
};

const COSTS = { quick: 'A Quick action. ', full: 'A Full action. ' };

/** L4 to L7. Those that the active mech was given, as they would stand after any planned move. */
export function Reserves({ view }: { view: TableView }): ReactNode {
  const draft = view.decision?.kind === 'activation' ? view.draft : null;
  const given = BATTLE_ACTIONS.filter(
    (action) => draft && usesGiven(draft.scene.state, activeMech(draft.scene.state), action) > 0,
  );
  useKeys(Object.fromEntries(given.map((action) => [BATTLE_KEYS[action], () => chooseAction(view, action)])));
  if (!draft || given.length === 0) return null;
  const { pack, state } = draft.scene;
  const help = battleActionHelp(pack.numbers);
  return (
    <section className={styles.reserves} aria-label="Core power and reserves">
      {given.map((action) => {
        const [left, refusal] = [usesLeft(state, activeMech(state), action), battleActionRefusal(draft.scene, action)];
        const { cost } = BATTLE_ACTION_RULES[action];
        return (
          <ActionButton
            key={action}
            name={BATTLE_ACTION_NAMES[action]}
            shortcut={BATTLE_KEYS[action]}
            help={
              <p>
                {cost && COSTS[cost]}
                {help[action]} {left > 0 && `${counted(left, 'use')} left.`}
              </p>
            }
            why={refusal ? `${refusal.message} (${refusal.rule})` : undefined}
            chosen={draft.action === action}
            onChoose={() => chooseAction(view, action, isTouching())}
          >
            {SHORT_NAMES[action]}
            {left > 1 && ` ×${left}`}
          </ActionButton>
        );
      })}
    </section>
  );
}
