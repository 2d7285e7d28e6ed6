import type { ReactNode } from 'react';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { ENDINGS, PER_GAME } from '../trials/measures';
import { percentage } from '../../../sim/standings';
import { ENDING_NAMES, PER_GAME_NAMES } from '../trials/subjects';
import { isDuel } from '../trials/batch';
import { Card } from './Card';
import { kitArt } from './Mechs';
import { mean, type Shown } from './shown';
import { WinRates } from './WinRates';

function Shares({ rows }: { rows: [name: string, share: number][] }): ReactNode {
  const most = Math.max(0.01, ...rows.map(([, share]) => share));
  return (
    <dl className="lab-shares">
      {rows.map(([name, share]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <i style={{ width: `calc((100% - 48px) * ${(share / most).toFixed(3)})` }} />
            {percentage(share)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Overview(shown: Shown): ReactNode {
  const { run, results } = shown;
  const { contenders, firstPlacer, comeback, maps, perGame, endings, actionShare } = results;
  const finished = Math.max(1, results.games - results.failed);
  const duel = isDuel(run.batch);
  const sides = [
    { ...firstPlacer, name: 'Places first' },
    { ...comeback, name: 'Loses a mech first' },
  ];
  return (
    <>
      <dl className="lab-means" aria-label="In an average game">
        {PER_GAME.map((figure) => (
          <div key={figure}>
            <dt>{PER_GAME_NAMES[figure]} in a game</dt>
            <dd>{mean(perGame[figure], figure === 'decisions' ? 0 : 1)}</dd>
          </div>
        ))}
      </dl>
      <div className="lab-column">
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
        <Card
          title="Sides"
          note="A dot is a win rate, and its line the 95% interval: where the true rate is likely to lie."
        >
          <WinRates rows={duel ? [...contenders, ...sides] : sides} judged={({ id }) => id !== comeback.id} />
        </Card>
        <Card title="Placing first, by map">
          <WinRates
            rows={maps.map((map) => ({ ...map, ...map.firstPlacer }))}
            columns={{ Kills: ({ kills }) => mean(kills) }}
          />
        </Card>
      </div>
      <div className="lab-column">
        <Card title="How games end">
          <Shares rows={ENDINGS.map((ending) => [ENDING_NAMES[ending], endings[ending] / finished])} />
        </Card>
        <Card title="Actions used" note={`Aimed Shots at the Core: ${percentage(results.aimedCoreShare)} of volleys.`}>
          <Shares
            rows={ACTIONS.toSorted((a, b) => actionShare[b] - actionShare[a]).map((action) => [
              ACTION_NAMES[action],
              actionShare[action],
            ])}
          />
        </Card>
      </div>
    </>
  );
}
