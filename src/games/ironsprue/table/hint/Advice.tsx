import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { rowOf, ROWS } from '../../../../engine/core/hex';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import { readyMadeAs } from '../../../../engine/ironsprue/pack/readyMade';
import { useSeats } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { TeamName } from '../../../../ui/kit/TeamName';
import { useKeys } from '../../../../ui/kit/useKeys';
import { sideName } from '../../words/names';
import { isGameOver } from '../../words/progress';
import { useDangerShown } from '../board/Threats';
import { isUnplanned, usePlanning } from '../planning';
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
          {sideName(state, side)}: {roster.name}.
        </TeamName>{' '}
        {roster.plan}
      </p>
    );
  });
}

/** The Hint button and its answer. A Quick game opens with each side's plan in the same place. */
export function Advice({ view }: { view: TableView }): ReactNode {
  // In a story's battle the hint is a reserve, the Advisor, which a side may not have.
  const inStory = view.store.outer !== undefined;
  const adviser = inStory ? 'The Advisor' : 'Ace';
  const { hint, ask, close } = useHint(view, adviser);
  const { state } = view.scene;
  const seats = useSeats();
  const sides = view.decision ? [view.decision.side] : SIDES;
  const mayAsk = (side: Side): boolean =>
    seats[side].kind === 'person' && (!inStory || state.battle?.setup.sides[side].advisor === true);
  const offered = sides.some(mayAsk) && !isGameOver(state) && !openFrame(state, 'melee');
  useKeys({ 2: offered ? ask : undefined });
  const [plansRead, setPlansRead] = useState(false);
  const inspecting = usePlanning(({ inspected }) => inspected !== null);
  const studyingBoard = useDangerShown() || inspecting;
  if (!offered) return null;
  const plans = hint || plansRead || studyingBoard ? [] : plansOf(view);
  const atFoot = rowOf(state.mechs[view.draft?.mech ?? -1]?.hex ?? 0) >= ROWS / 2;
  const leave = (): void => {
    close();
    view.planner.clear();
  };
  return (
    <>
      <Button small className={styles.ask} aria-disabled={view.decision?.kind !== 'activation'} onClick={ask}>
        {inStory ? 'Advisor' : 'Hint'} <kbd>2</kbd>
      </Button>
      <div
        className={clsx(styles.advice, !hint && [styles.plans, atFoot && styles.atFoot])}
        aria-live="polite"
        data-testid="advice"
      >
        {plans}
        {plans.length > 0 && (
          <Button small onClick={() => setPlansRead(true)}>
            Hide the plans
          </Button>
        )}
        {hint === 'coming' && <p>{adviser} is thinking…</p>}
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
