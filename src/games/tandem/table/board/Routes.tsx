import clsx from 'clsx';
import type { ReactNode } from 'react';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { routeCost } from '../../../../engine/tandem/movement/steps';
import type { Scene } from '../../../../engine/tandem/scene';
import { pointText } from '../../../../ui/board/geometry';
import { Line } from '../../../../ui/board/Lines';
import { Route, type RouteStep } from '../../../../ui/board/Route';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import type { Tag } from '../../../../ui/board/Tags';
import type { Walk } from '../draft/draft';
import styles from './routes.module.css';

interface RouteProps {
  walk: Walk | undefined;
  faint?: boolean;
}

function Leap({ walk: { start, end }, faint }: RouteProps & { walk: Walk }): ReactNode {
  const [from, to] = [squareCentre(start), squareCentre(end)];
  const top = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 90 };
  const arc = `M${pointText(from)}Q${pointText(top)} ${pointText(to)}`;
  return (
    <g className={clsx(styles.leap, faint && styles.faint)} data-testid="route">
      <path className={styles.edge} d={arc} />
      <path d={arc} />
      <circle cx={to.x} cy={to.y} r={20} />
    </g>
  );
}

/** The line of a route, broad where it is a Charge's run-up, and the line of each Overwatch that would fire on it. */
export function RouteLine({ walk, faint }: RouteProps): ReactNode {
  if (!walk) return null;
  const { start, route, end, leap, preview } = walk;
  const path = [start, ...route];
  const runUp = preview.charge > 0 ? path.at(-1 - preview.straight) : undefined;
  return (
    <>
      {runUp !== undefined && <Line from={runUp} to={end} className={clsx(styles.runUp, faint && styles.faint)} />}
      {preview.watches.map(({ unit, seat, arm, at }) => (
        <Line key={`${unit.id} ${seat}`} from={arm.from} to={at} look="barred" />
      ))}
      {leap ? <Leap walk={walk} faint={faint} /> : <Route path={path} faint={faint} />}
    </>
  );
}

/** Each step shows the Move spent so far. A `ghost` stands on the last. */
export function RouteSteps({ scene, walk, faint, ghost }: RouteProps & { scene: Scene; ghost?: boolean }): ReactNode {
  if (!walk || walk.leap) return null;
  const { route, stops, thrusters, preview } = walk;
  const steps = route.map((cell, index): RouteStep => ({
    cell,
    cost: String(routeCost(scene, route.slice(0, index + 1), thrusters)),
    watched: preview.watches.some(({ at }) => at === cell),
    waypoint: stops.slice(0, -1).includes(cell),
    underToken: ghost && index === route.length - 1,
  }));
  return <Route steps={steps} faint={faint} />;
}

/** Such as "5 of 7 Move", and what else the route costs or gains. */
export function costTag({ end, cost, budget, leap, thrusters, preview: { heat, charge } }: Walk): Tag {
  const terms = [thrusters && 'Thrusters', heat > 0 && `${heat} Heat`, charge > 0 && `Charge +${charge}`];
  const text = leap ? 'Land here' : `${cost} of ${budget} Move`;
  return { cell: end, text, detail: terms.filter(Boolean).join(', '), look: charge > 0 ? 'signal' : 'quiet' };
}

/** That, and what happens on the way, each at its square. */
export function routeTags(scene: Scene, walk: Walk): Tag[] {
  const { end, preview } = walk;
  const { watches, pickUps, endsInFire, marks } = preview;
  const isCrate = (cell: number): boolean => groundIn(scene).crates.some(({ square }) => square === cell);
  const atEnd = (holds: boolean, text: string): Tag[] => (holds ? [{ cell: end, text, look: 'bad' }] : []);
  return [
    costTag(walk),
    ...[...new Set(watches.map(({ at }) => at))].map((cell): Tag => ({ cell, text: 'Overwatch', look: 'bad' })),
    ...pickUps.map((cell): Tag => ({ cell, text: isCrate(cell) ? 'Crate' : 'Salvage', look: 'quiet' })),
    ...atEnd(endsInFire, `Fire ${scene.pack.numbers.fire.damage}`),
    ...atEnd(marks.length > 0, 'Under an Order'),
  ];
}
