import type { ReactNode } from 'react';
import type { Hex } from '../../engine/core/hex';
import type { RoutePreview } from '../../engine/ironsprue/movement/preview';
import { centreOf, pointText } from './layout';

export function RouteLine({ path }: { path: readonly Hex[] }): ReactNode {
  const points = path.map((hex) => pointText(centreOf(hex))).join(' ');
  return (
    <>
      <polyline className="route-edge" points={points} />
      <polyline points={points} />
    </>
  );
}

interface RouteProps {
  start: Hex;
  preview: Pick<RoutePreview, 'steps' | 'watchers'>;
  waypoints: readonly Hex[];
  faint?: boolean;
  /** Draws only one layer, so that tokens can stand between the two. */
  only?: 'line' | 'steps';
}

/** Each step shows its terrain cost, plus its height cost if it has one. Watched steps are yellow, and waypoints square. */
export function Route({ start, preview: { steps, watchers }, waypoints, faint, only }: RouteProps): ReactNode {
  return (
    <g className={faint ? 'route faint' : 'route'} data-testid="route">
      {only !== 'steps' && <RouteLine path={[start, ...steps.map(({ hex }) => hex)]} />}
      {only !== 'line' &&
        steps.map(({ hex, terrainCost, heightCost, levels, damage }, index) => {
          const { x, y } = centreOf(hex);
          const underToken = only === 'steps' && index === steps.length - 1 && !faint;
          const width = heightCost > 0 ? 36 : 22;
          const watched = watchers.some(({ hexes }) => hexes.includes(hex));
          return (
            <g
              key={index}
              className={watched ? 'watched' : undefined}
              transform={`translate(${x} ${y + (underToken ? 26 : 0)})`}
            >
              <g className="legible">
                <rect x={-width / 2} y={-11} width={width} height={22} rx={waypoints.includes(hex) ? 0 : 11} />
                <text y={5}>{heightCost > 0 ? `${terrainCost}+${heightCost}` : terrainCost}</text>
                {levels !== 0 && (
                  <text className="route-note" y={underToken ? 24 : -15}>
                    {levels > 0 ? 'up' : 'down'} {Math.abs(levels)}
                  </text>
                )}
                {damage > 0 && (
                  <text className="route-note bad" y={underToken && levels !== 0 ? 38 : 24}>
                    {damage} damage
                  </text>
                )}
              </g>
            </g>
          );
        })}
    </g>
  );
}
