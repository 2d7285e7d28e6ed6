import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import { unitOf } from '../../../../engine/overcharge/model/state';
import type { Unit } from '../../../../engine/overcharge/model/unit';
import { gaitOf, routeCost } from '../../../../engine/overcharge/movement/steps';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { Line } from '../../../../ui/board/Lines';
import { Region } from '../../../../ui/board/Region';
import { Route, type RouteStep } from '../../../../ui/board/Route';
import { centreOf, middleOf } from '../../board/layout';
import { liftOf } from '../../board/stance';
import type { Draft } from '../draft/draft';
import styles from './marks.module.css';

/** Draws what goes from hex to hex through the middle of a unit's footprint, which for an even Size is a corner. */
export function ThroughMiddle({ unit, children }: { unit: Unit; children: ReactNode }): ReactNode {
  const [own, middle] = [centreOf(unit.hex), middleOf(footprintAt(unit, unit.hex))];
  return <g transform={`translate(${pointText({ x: middle.x - own.x, y: middle.y - own.y })})`}>{children}</g>;
}

function Flight({ from, to, faint }: { from: Point; to: Point; faint?: boolean }): ReactNode {
  const arc = `M${pointText(from)}Q${pointText({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 80 })} ${pointText(to)}`;
  return (
    <g className={clsx(styles.flight, faint && styles.faint)} data-testid="route">
      <path className={styles.edge} d={arc} />
      <path d={arc} />
    </g>
  );
}

interface RouteProps {
  /** As it stands before the move. */
  unit: Unit;
  draft: Draft | null | undefined;
  faint?: boolean;
}

/** The line of a walk or a flight, the footprint at its end, and a line from each mech that may Fight it on the way. */
export function RouteLine({ unit, draft, faint }: RouteProps): ReactNode {
  if (!draft?.move) return null;
  const { start, route, end, altitude, movement, preview } = draft.move;
  const aloft = (hex: Hex, height: number): Point => ({ ...centreOf(hex), y: centreOf(hex).y - liftOf(height) });
  return (
    <>
      <Region cells={footprintAt(unit, end)} className={styles.footprint} />
      {preview.reactions.map(({ unit: id, at }) => (
        <Line key={id} from={unitOf(draft.scene.state, id).hex} to={at} look="barred" />
      ))}
      <ThroughMiddle unit={unit}>
        {movement.type === 'fly' ? (
          <Flight from={aloft(start, unit.altitude)} to={aloft(end, altitude)} faint={faint} />
        ) : (
          <Route path={[start, ...route]} faint={faint} />
        )}
      </ThroughMiddle>
    </>
  );
}

/** Each step shows the Speed spent so far. With `stops`, it is the planned walk, and a ghost stands on its last. */
export function RouteSteps({ unit, draft, faint, stops }: RouteProps & { stops?: readonly Hex[] }): ReactNode {
  if (draft?.move?.movement.type !== 'walk') return null;
  const { start, route, preview } = draft.move;
  const gait = gaitOf(preview.after, activeUnit(preview.after));
  const steps = route.map((cell, index): RouteStep => ({
    cell,
    cost: String(routeCost(gait, start, route.slice(0, index + 1))),
    watched: preview.reactions.some(({ at }) => at === cell),
    waypoint: stops?.slice(0, -1).includes(cell),
  }));
  return (
    <ThroughMiddle unit={unit}>
      <Route steps={stops ? steps.slice(0, -1) : steps} faint={faint} />
    </ThroughMiddle>
  );
}
