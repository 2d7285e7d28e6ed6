import type { ReactNode } from 'react';
import { percentage } from '../../../sim/standings';
import { isDuel } from '../trials/batch';
import { Card } from '../../../ui/kit/Card';
import { kitArt } from './Mechs';
import type { PanelProps } from './run';
import { mean } from '../../../ui/lab/panel';
import { WinRates } from '../../../ui/lab/WinRates';
import { CourseCards } from '../../../ui/lab/Course';
import { GameMeans, SharesCard } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { HOW_TO_READ_WINS } from '../../../ui/lab/standings';

export function Overview(shown: PanelProps): ReactNode {
  const { run, results } = shown;
  const { contenders, firstPlacer, comeback, maps } = results;
  const duel = isDuel(run.batch);
  const sides = [
    { ...firstPlacer, name: 'Places first' },
    { ...comeback, name: 'Loses a mech first' },
  ];
  return (
    <>
      <GameMeans game="game" />
      <LabColumn>
        {!duel && results.kits.length > 0 && (
          <Card title="Kits" note="Games in which one side alone fielded the kit.">
            <WinRates group="kits" rows={results.kits} art={kitArt(shown)} />
          </Card>
        )}
        {duel && (
          <Card title={`${contenders[0].name}, by map`}>
            <WinRates rows={maps} />
          </Card>
        )}
        <Card title="Sides" note={HOW_TO_READ_WINS}>
          <WinRates
            group="wins"
            rows={duel ? [...contenders, ...sides] : sides}
            judged={({ id }) => id !== comeback.id}
          />
        </Card>
        <Card title="Placing first, by map">
          <WinRates
            group="firstPlacers"
            rows={maps.map((map) => ({ ...map, ...map.firstPlacer }))}
            columns={{ Kills: ({ kills }) => mean(kills) }}
          />
        </Card>
        <CourseCards />
      </LabColumn>
      <LabColumn>
        <SharesCard group="endings" />
        <SharesCard
          group="actions"
          ranked
          note={`Aimed Shots at the Core: ${percentage(results.aimedCoreShare)} of volleys.`}
        />
      </LabColumn>
    </>
  );
}
