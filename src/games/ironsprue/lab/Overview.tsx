import type { ReactNode } from 'react';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { ENDING_NAMES, ENDINGS, PER_GAME, PER_GAME_NAMES, type PerGame } from '../trials/names';
import { percentage } from '../../../sim/standings';
import { isDuel } from '../trials/batch';
import { Card } from '../../../ui/kit/Card';
import { kitArt } from './Mechs';
import type { PanelProps } from './run';
import { mean } from '../../../ui/lab/panel';
import { WinRates } from '../../../ui/lab/WinRates';
import { Means, Shares } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { HOW_TO_READ_WINS } from '../../../ui/lab/standings';

export function Overview(shown: PanelProps): ReactNode {
  const { run, results } = shown;
  const { contenders, firstPlacer, comeback, maps, perGame, endings, actionShare } = results;
  const finished = Math.max(1, results.games - results.failed);
  const duel = isDuel(run.batch);
  const sides = [
    { ...firstPlacer, name: 'Places first' },
    { ...comeback, name: 'Loses a mech first' },
  ];
  const meanOf = (figure: PerGame): string => mean(perGame[figure], figure === 'decisions' ? 0 : 1);
  const mostUsedFirst = ACTIONS.toSorted((a, b) => actionShare[b] - actionShare[a]);
  return (
    <>
      <Means items={PER_GAME.map((figure) => [`${PER_GAME_NAMES[figure]} in a game`, meanOf(figure)])} />
      <LabColumn>
        {!duel && results.kits.length > 0 && (
          <Card title="Kits" note="Games in which one side alone fielded the kit.">
            <WinRates rows={results.kits} art={kitArt(shown)} />
          </Card>
        )}
        {duel && (
          <Card title={`${contenders[0].name}, by map`}>
            <WinRates rows={maps} />
          </Card>
        )}
        <Card title="Sides" note={HOW_TO_READ_WINS}>
          <WinRates rows={duel ? [...contenders, ...sides] : sides} judged={({ id }) => id !== comeback.id} />
        </Card>
        <Card title="Placing first, by map">
          <WinRates
            rows={maps.map((map) => ({ ...map, ...map.firstPlacer }))}
            columns={{ Kills: ({ kills }) => mean(kills) }}
          />
        </Card>
      </LabColumn>
      <LabColumn>
        <Card title="How games end">
          <Shares rows={ENDINGS.map((ending) => [ENDING_NAMES[ending], endings[ending] / finished])} />
        </Card>
        <Card title="Actions used" note={`Aimed Shots at the Core: ${percentage(results.aimedCoreShare)} of volleys.`}>
          <Shares rows={mostUsedFirst.map((action) => [ACTION_NAMES[action], actionShare[action]])} />
        </Card>
      </LabColumn>
    </>
  );
}
