import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SIDES } from '../../../../engine/core/sides';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Score } from '../../../../ui/table/Standing';
import { goalText } from '../../words/goals';
import { sideName } from '../../words/names';
import type { TableView } from '../tableView';
import styles from './battle-strip.module.css';
import { progressOf } from './progress';
import { Reserves } from './Reserves';

/** Under the board: the goal, how it stands, and what the active mech can call on. */
export function BattleStrip({ view }: { view: TableView }): ReactNode {
  const { scene } = view;
  const { state } = scene;
  // A replay may stand before the set-up.
  if (!state.battle) return null;
  return (
    <div className={clsx(styles.strip, view.plan.target !== undefined && styles.aiming)}>
      <section className={styles.goal} aria-label="Goal">
        <svg viewBox="0 0 20 24" aria-hidden>
          <path d="M3 23V2M3 3H18L14 8L18 13H3" />
        </svg>
        <p>
          <b>{goalText(state)}</b>
          <span>
            {progressOf(scene).join(' · ')} <RuleLink rule="L3" />
          </span>
        </p>
        {playsForScore(state) && <Score names={SIDES.map((side) => sideName(state, side))} score={state.score} />}
      </section>
      <Reserves view={view} />
    </div>
  );
}
