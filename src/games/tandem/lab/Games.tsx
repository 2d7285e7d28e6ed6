import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import { listed } from '../../../saves/words';
import { GameList, teamsCell } from '../../../ui/lab/GameList';
import { ENDING_NAMES } from '../trials/names';
import type { GameRow } from './lab.worker';
import { lab, type PanelProps, type TandemLab } from './run';

export function Games(shown: PanelProps): ReactNode {
  const { run, pack, results } = shown;
  const chassisOf = (team: string[] = []): string => team.map((id) => indexOf(pack).chassis.get(id)?.name).join(', ');
  if (run.batch.mode === 'career') {
    const lostIn = ({ missions }: GameRow): string => {
      const lost = pack.missions.flatMap(({ name }, at) => (missions[at] === false ? [name] : []));
      return lost.length === 0 ? 'No mission lost' : `Lost ${listed(lost)}`;
    };
    const byMission = results.missions.map(
      ({ id }, at) =>
        [
          `lost ${id}`,
          { label: `Lost mission ${at + 1}`, keeps: ({ missions }: GameRow) => missions[at] === false },
        ] as const,
    );
    return (
      <GameList<TandemLab>
        {...{ lab, shown }}
        filters={Object.fromEntries(byMission)}
        setting={['Mechs at first', 'Missions']}
        settingOf={(row) => [chassisOf(row.teams[0]), lostIn(row)]}
        columns={{
          Won: ({ missions }) => `${missions.filter(Boolean).length} of ${pack.missions.length}`,
          Rounds: ({ rounds }) => rounds,
          Kills: ({ losses }) => losses[1],
          Losses: ({ losses }) => losses[0],
        }}
      />
    );
  }
  return (
    <GameList<TandemLab>
      {...{ lab, shown }}
      filters={{
        ties: { label: 'Won with the ties', keeps: ({ winner, firstSide }) => winner !== null && winner === firstSide },
        metal: { label: 'Decided on Metal', keeps: ({ ending }) => ending === 'metalShare' },
      }}
      setting={['Map', 'Mechs']}
      settingOf={(row) => [
        results.maps.find(({ id }) => id === row.map)?.name,
        teamsCell((side) => chassisOf(row.teams[side])),
      ]}
      columns={{
        Ending: ({ ending }) => ENDING_NAMES.duel[ending],
        Score: ({ score }) => score.join(' : '),
        Kills: ({ losses }) => sum(losses),
      }}
    />
  );
}
