import type { ReactNode } from 'react';
import { areaHexes } from '../../../engine/ironsprue/battle/areas';
import type { Area, Goal } from '../../../engine/ironsprue/battle/setup';
import { type End, endRows } from '../../../engine/ironsprue/board/ends';
import { boardOf } from '../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import { AreaMark } from './AreaMark';
import styles from './battle-plan.module.css';
import { MapThumb } from './MapThumb';

interface BattlePlanProps {
  map: GameMap;
  goal: Exclude<Goal, { kind: 'destroy' }> | { kind: 'destroy' };
  /** How many rows a side deploys in, if it has no area. */
  rows: number;
  /** The first side's. */
  end?: End;
  deployment?: Area;
  enemyDeployment?: Area;
}

/** The map with each side's deployment area, and the exit or the zones that count. */
export function BattlePlan({
  map,
  goal,
  rows,
  end = 'bottom',
  deployment,
  enemyDeployment,
}: BattlePlanProps): ReactNode {
  const enemy = enemyDeployment ? areaHexes(enemyDeployment) : endRows(end === 'top' ? 'bottom' : 'top', rows);
  return (
    <MapThumb map={map}>
      <g className={styles.plan}>
        <AreaMark side={0} hexes={deployment ? areaHexes(deployment) : endRows(end, rows)} />
        <AreaMark side={1} hexes={enemy} label={goal.kind === 'destroy' ? 'Target' : undefined} />
        {goal.kind === 'score' && <AreaMark hexes={boardOf(map).zones.flat()} />}
        {goal.kind === 'reach' && (
          <g className={styles.exit}>
            <AreaMark hexes={areaHexes(goal.exit)} label="Exit" />
          </g>
        )}
        {goal.kind === 'hold' && <AreaMark hexes={boardOf(map).zones[goal.zone] ?? []} label="Hold" />}
      </g>
    </MapThumb>
  );
}
