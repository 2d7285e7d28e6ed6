import type { ReactNode } from 'react';
import { Route, type RouteStep } from '../../../ui/board/Route';
import type { Walk } from '../table/draft/draft';

interface WalkRouteProps {
  walk: Walk | undefined;
  faint?: boolean;
  /** Draws only one layer, so that tokens can stand between the two. */
  only?: 'line' | 'steps';
}

/** Each step shows its terrain cost, plus its height cost if it has one. */
export function WalkRoute({ walk, faint, only }: WalkRouteProps): ReactNode {
  if (!walk) return null;
  const { steps, watchers } = walk.preview;
  const path = only === 'steps' ? undefined : [walk.start, ...steps.map(({ hex }) => hex)];
  if (only === 'line') return <Route path={path} faint={faint} />;
  const badges = steps.map(({ hex, terrainCost, heightCost, levels, damage }, index): RouteStep => ({
    cell: hex,
    cost: heightCost > 0 ? `${terrainCost}+${heightCost}` : `${terrainCost}`,
    note: levels === 0 ? undefined : `${levels > 0 ? 'up' : 'down'} ${Math.abs(levels)}`,
    warning: damage > 0 ? `${damage} damage` : undefined,
    watched: watchers.some(({ hexes }) => hexes.includes(hex)),
    waypoint: walk.stops.slice(0, -1).includes(hex),
    underToken: only === 'steps' && index === steps.length - 1 && !faint,
  }));
  return <Route path={path} steps={badges} faint={faint} />;
}
