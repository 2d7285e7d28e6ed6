import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { TeamName } from '../../../ui/kit/TeamName';
import { GameList } from '../../../ui/lab/GameList';
import { rostersIn } from '../trials/batch';
import { ENDING_NAMES } from '../trials/names';
import { buildNames } from '../words/names';
import type { GameRow } from './lab.worker';
import { type IronsprueLab, lab, type PanelProps } from './run';

export function Games(shown: PanelProps): ReactNode {
  const { run, pack, results } = shown;
  const teamsOf = ({ game, teams }: GameRow): ReactNode => {
    const rosters = rostersIn(run.batch, game);
    return rosters === 'random'
      ? 'Random builds'
      : SIDES.map((side) => {
          const names = buildNames(pack, rosters === 'kits' ? pack.kits : rosters[side].mechs);
          return (
            <TeamName key={side} side={side}>
              {teams[side]?.map((place) => names[place]).join(', ')}
            </TeamName>
          );
        });
  };
  return (
    <GameList<IronsprueLab>
      lab={lab}
      shown={shown}
      filters={{ wipeOuts: { label: 'Wipe-outs', keeps: ({ ending }) => ending === 'wipeOut' } }}
      setting={['Map', 'Teams']}
      settingOf={(row) => [results.maps.find(({ id }) => id === row.map)?.name, teamsOf(row)]}
      columns={{
        Ending: ({ ending }) => ending !== 'conceded' && ending !== 'goal' && ENDING_NAMES[ending],
        Score: ({ score }) => score.join(' : '),
        Rounds: ({ rounds }) => rounds,
        Kills: ({ kills }) => kills,
      }}
    />
  );
}
