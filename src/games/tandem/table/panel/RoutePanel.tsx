import clsx from 'clsx';
import type { ReactNode } from 'react';
import { mayWalk, isPaid } from '../draft/walk';
import { thrustersOf } from '../../../../engine/tandem/movement/legality';
import { boardIn } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { squareName } from '../../../../engine/core/squareName';
import { Button } from '../../../../ui/kit/Button';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Tip } from '../../../../ui/kit/Tip';
import { Toggle } from '../../../../ui/kit/Toggle';
import { useKeys } from '../../../../ui/kit/useKeys';
import { OddsSection } from '../../../../ui/table/Odds';
import { SPEED_NAMES } from '../../words/labels';
import { prospectsOf } from '../board/prospects';
import { EndFacts } from '../board/WalkFacts';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import { RouteFacts } from './RouteFacts';
import styles from './route-panel.module.css';

function titleOf({ walk }: Draft): string {
  if (!walk) return 'Stand up';
  return walk.leap
    ? `Land on ${squareName(walk.end)}`
    : `Move ${walk.cost} of ${walk.budget}, to ${squareName(walk.end)}`;
}

/** T7, T29. What the planned movement leaves of the turn. */
function leftText({ scene }: Draft): string {
  const turn = turnIn(scene);
  const slowest = slowestAction(turn);
  if (turn.moved === 'leap') return 'Only a melee attack can follow.';
  if (!slowest) return 'No Action can follow.';
  return slowest === 'swift' ? 'A Swift Action can follow.' : `An Action up to ${SPEED_NAMES[slowest]} can follow.`;
}

/** A planned move, landing or getting up: what it costs and meets, and the ways to pay for it. */
export function RoutePanel({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, plan, planner } = view;
  const { walk, ways = [], action } = draft;
  const [paid, { declared, acted }] = [isPaid(draft), turnIn(scene)];
  const pay = ways.length > 1 ? (free: boolean) => planner.amend({ free }) : undefined;
  useKeys({ m: pay && (() => pay(!paid)) });
  const walks = walk !== undefined && !walk.leap;
  const rough = walks && mayWalk(scene, true) && walk.route.some((square) => boardIn(scene).difficult[square]);
  return (
    <OddsSection className={styles.route} aria-label="Route">
      <div className={clsx(styles.line, 'spread')}>
        <h3>{titleOf(draft)}</h3>
        {walks && !action && (
          <Tip text="Goes on from this square to the next one that you click, as Shift-click does. A click on a waypoint takes it away.">
            <Button
              small
              aria-pressed={plan.addingWaypoint}
              onClick={() => planner.amend({ addingWaypoint: !plan.addingWaypoint })}
            >
              Add waypoint
            </Button>
          </Tip>
        )}
      </div>
      {!action && !acted && (
        <p>
          {leftText(draft)} <RuleLink rule="T7" />
        </p>
      )}
      {(pay ?? rough) && (
        <div className={clsx(styles.line, 'row')}>
          {pay && (
            <Toggle
              label={`Pay ${scene.pack.numbers.movement.freeMoveHeat} Heat to keep a ${SPEED_NAMES[declared]} Action`}
              tip="A move that is not paid for leaves only an Action faster than the one declared. The key is M."
              on={paid}
              onChange={pay}
            />
          )}
          {rough && (
            <Toggle
              label={`Thrusters, ${thrustersOf(scene, activeUnit(scene))?.heat ?? 0} Heat`}
              tip="Difficult ground costs no more than open. They stay on if the mech cannot get there without them."
              on={walk.thrusters}
              onChange={(thrusters) => planner.amend({ thrusters })}
            />
          )}
        </div>
      )}
      {walk && <RouteFacts scene={scene} walk={walk} />}
      {walk && !action && <EndFacts scene={scene} prospects={prospectsOf(scene, plan, walk)} />}
    </OddsSection>
  );
}
