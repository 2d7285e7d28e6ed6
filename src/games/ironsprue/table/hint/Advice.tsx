import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SIDES } from '../../../../engine/core/sides';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import { readyMadeAs } from '../../../../engine/ironsprue/pack/readyMade';
import { useSeats } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { TeamName } from '../../../../ui/kit/TeamName';
import { useKeys } from '../../../../ui/kit/useKeys';
import { sideName } from '../../words/names';
import { isGameOver } from '../../words/progress';
import { isUnplanned } from '../planning';
import type { TableView } from '../tableView';
import styles from './advice.module.css';
import { useHint } from './useHint';

/** How each dealt roster wins, until a person first chooses something. */
function plansOf({ store, plan, scene: { pack, state } }: TableView): ReactNode[] {
  const { quick, record } = store.getState().match.save;
  if (!quick || !isUnplanned(plan) || state.round > 1 || record.some(({ thinkingMs }) => thinkingMs !== undefined))
    return [];
  return SIDES.flatMap((side) => {
    const roster = readyMadeAs(pack, state.players[side]?.roster);
    if (!roster) return [];
    return (
      <p key={side}>
        <TeamName side={side}>
          {sideName(state, side)}: {roster.name}
        </TeamName>{' '}
        {roster.plan}
      </p>
    );
  });
}

/** The Hint button and its answer. A Quick game opens with each side's plan in the same place. */
export function Advice({ view }: { view: TableView }): ReactNode {
  const { hint, ask, close } = useHint(view);
  const { state } = view.scene;
  const offered = useSeats().some(({ kind }) => kind === 'person') && !isGameOver(state) && !openFrame(state, 'melee');
  useKeys({ 2: offered ? ask : undefined });
  if (!offered) return null;
  const plans = hint ? [] : plansOf(view);
  const leave = (): void => {
    close();
    view.planner.clear();
  };
  return (
    <>
      <Button small className={styles.ask} aria-disabled={view.decision?.kind !== 'activation'} onClick={ask}>
        Hint <kbd>2</kbd>
      </Button>
      <div className={clsx(styles.advice, !hint && styles.plans)} aria-live="polite" data-testid="advice">
        {plans}
        {hint === 'coming' && <p>Ace is thinking…</p>}
        {hint && hint !== 'coming' && (
          <>
            <p>
              <b>{hint.advice}</b> {hint.reason}
            </p>
            <Button small onClick={leave}>
              Leave it
            </Button>
          </>
        )}
      </div>
    </>
  );
}
