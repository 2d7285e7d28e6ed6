import { memo, type ReactNode } from 'react';
import { areaHexes } from '../../../../engine/ironsprue/battle/areas';
import type { Goal } from '../../../../engine/ironsprue/battle/setup';
import { endRows } from '../../../../engine/ironsprue/board/ends';
import { boardOf } from '../../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { MapCard, MapCards } from '../../../../ui/match/MapCard';
import { AreaMark } from '../../board/AreaMark';
import { MapThumb } from '../../board/MapThumb';
import styles from './scenario.module.css';
import { type Scenario, SCENARIOS } from './scenarios';
import { mapFor } from './setup';

/** The map with each side's deployment area, and the exit or the zones that count. */
const Plan = memo(function Plan({
  scenario,
  map,
  rows,
}: {
  scenario: Scenario;
  map: GameMap;
  rows: number;
}): ReactNode {
  const [goal, { deployment }] = [scenario.goalOn(map), scenario];
  return (
    <MapThumb map={map}>
      <g className={styles.plan}>
        <AreaMark side={0} hexes={deployment ? areaHexes(deployment) : endRows('bottom', rows)} />
        <AreaMark side={1} hexes={endRows('top', rows)} label={goal.kind === 'destroy' ? 'Target' : undefined} />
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
});

interface ScenarioCardsProps {
  pack: Pack;
  /** The ID of the map that was chosen, if one was. */
  chosenMap: string | null;
  chosen: Goal['kind'];
  onChoose: (goal: Goal['kind']) => void;
}

export function ScenarioCards({ pack, chosenMap, chosen, onChoose }: ScenarioCardsProps): ReactNode {
  return (
    <MapCards
      title="Scenario"
      hint="The side at the bottom has the goal, and the other wins by stopping it."
      columns={5}
    >
      {Object.values(SCENARIOS).map((scenario) => {
        const map = mapFor(pack, scenario, chosenMap);
        if (!map) return null;
        const { kind } = scenario.goalOn(map);
        const bar = kind === 'hold' && map.zones.length === 0 ? `${map.name} has no zone to hold.` : undefined;
        return (
          <MapCard key={kind} map={scenario} bar={bar} chosen={kind === chosen} onChoose={() => onChoose(kind)}>
            <Plan scenario={scenario} map={map} rows={pack.numbers.game.deploymentRows} />
          </MapCard>
        );
      })}
    </MapCards>
  );
}
