import { memo, type ReactNode } from 'react';
import type { Goal } from '../../../../engine/ironsprue/battle/setup';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { MapCard, MapCards } from '../../../../ui/match/MapCard';
import { BattlePlan } from '../../board/BattlePlan';
import { type Scenario, SCENARIOS } from './scenarios';
import { mapFor } from './setup';

const Plan = memo(function Plan({
  scenario,
  map,
  rows,
}: {
  scenario: Scenario;
  map: GameMap;
  rows: number;
}): ReactNode {
  return <BattlePlan map={map} goal={scenario.goalOn(map)} rows={rows} deployment={scenario.deployment} />;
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
