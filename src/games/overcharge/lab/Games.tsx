import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { howMany } from '../../../sim/arithmetic';
import { GameList, teamsCell } from '../../../ui/lab/GameList';
import { ENDING_NAMES, type Sight, SIGHT_NAMES } from '../trials/names';
import type { GameRow } from './lab.worker';
import { lab, type OverchargeLab, type PanelProps } from './run';

/** What is rare enough to be looked for. */
const RARE: Sight[] = ['meltdown', 'rodeo', 'theft'];
const BY_SIGHT = Object.fromEntries(
  RARE.map((sight) => [sight, { label: SIGHT_NAMES[sight], keeps: ({ sights }: GameRow) => sight in sights }]),
);

export function Games(shown: PanelProps): ReactNode {
  const { frames, battles, maps } = indexOf(shown.pack);
  const framesOf = ({ teams }: GameRow, side: Side): string =>
    (teams[side] ?? []).map((id) => frames.get(id)?.name).join(', ');
  const fought = (row: GameRow): string =>
    row.battles
      .map(({ id, ended }) => `${battles.get(id ?? '')?.name}${ended?.won === false ? ' (lost)' : ''}`)
      .join(', ');
  return shown.run.batch.mode === 'sortie' ? (
    <GameList<OverchargeLab>
      {...{ lab, shown }}
      filters={BY_SIGHT}
      setting={['Squad', 'Battles']}
      settingOf={(row) => [framesOf(row, 0), fought(row)]}
      columns={{
        Won: (row) => `${howMany(row.battles, ({ ended }) => ended?.won === true)} of ${row.battles.length}`,
        Rounds: ({ rounds }) => rounds,
        Kills: ({ kills }) => kills,
      }}
    />
  ) : (
    <GameList<OverchargeLab>
      {...{ lab, shown }}
      filters={{
        opener: {
          label: 'Won by the opener',
          keeps: ({ winner, firstSide }) => winner !== null && winner === firstSide,
        },
        ...BY_SIGHT,
      }}
      setting={['Map', 'Mechs']}
      settingOf={(row) => [maps.get(row.battles[0]?.map ?? '')?.name, teamsCell((side) => framesOf(row, side))]}
      columns={{
        Ending: ({ ending }) => ENDING_NAMES.duel[ending],
        Score: ({ score }) => score.join(' : '),
        Kills: ({ kills }) => kills,
      }}
    />
  );
}
