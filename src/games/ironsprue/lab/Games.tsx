import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import { buildNames } from '../words/names';
import { ENDING_NAMES } from '../trials/measures';
import type { GameRow } from './lab.worker';
import { useOpening, watchGame } from './watchGame';
import { useLabView } from './setup';
import { Choices } from '../../../ui/kit/Choices';
import { TeamName } from '../../../ui/kit/TeamName';
import type { PanelProps } from './panel';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { LabTable } from '../../../ui/lab/LabTable';
import styles from './games.module.css';

const PAGE = 20;
const HEAD = ['Game', 'Map', 'Teams', 'Winner', 'Ending', 'Score', 'Rounds', 'Kills', 'Replay'];

interface Filter {
  label: string;
  keeps: (row: GameRow, at: number) => boolean;
}

function filtersFor({ run: { batch, rows }, results: { contenders } }: PanelProps): Record<string, Filter> {
  return {
    all: { label: 'All', keeps: () => true },
    first: { label: `Won by ${contenders[0].name}`, keeps: ({ winner }) => winner === 0 },
    second: { label: `Won by ${contenders[1].name}`, keeps: ({ winner }) => winner === 1 },
    draws: { label: 'Draws', keeps: ({ winner, failure }) => winner === null && failure === null },
    wipeOuts: { label: 'Wipe-outs', keeps: ({ ending }) => ending === 'wipeOut' },
    // A game's rows under the two packs are neighbours.
    turned: {
      label: 'Winner changed',
      keeps: ({ winner }, at) => batch.against !== undefined && rows[at ^ 1]?.winner !== winner,
    },
    failed: { label: 'Not finished', keeps: ({ failure }) => failure !== null },
  };
}

export function Games(shown: PanelProps): ReactNode {
  const { run, edition, pack, results } = shown;
  const { rosters } = run.batch;
  const view = useLabView();
  const { opening } = useOpening();
  const lists = Object.entries(filtersFor(shown)).map(([value, { label, keeps }]) => {
    const rows = run.rows.filter((row, at) => row.edition === edition && keeps(row, at));
    return { value, label: `${label} (${rows.length})`, rows };
  });
  const rows = lists.find(({ value }) => value === view.filter)?.rows ?? [];
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(view.page, pages - 1);
  const turn = (label: string, to: number): ReactNode => (
    <Button small disabled={to < 0 || to >= pages} onClick={() => useLabView.setState({ page: to })}>
      {label}
    </Button>
  );
  const winnerName = (winner: Side | null): ReactNode =>
    winner === null ? 'Nobody' : <TeamName side={winner}>{results.contenders[winner].name}</TeamName>;
  return (
    <Card>
      <div className="spread">
        <Choices
          label="Games shown"
          choices={lists.filter((list) => list.rows.length > 0 || list.value === view.filter)}
          value={view.filter}
          onChoose={(filter) => useLabView.setState({ filter, page: 0 })}
        />
        <div className={clsx('row', styles.pages)}>
          {turn('Earlier', page - 1)}
          {page + 1} of {pages}
          {turn('Later', page + 1)}
        </div>
      </div>
      <LabTable prose className={styles.games} head={HEAD}>
        {rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
          <tr key={row.game}>
            <th scope="row">{row.game}</th>
            <td>{results.maps.find(({ id }) => id === row.map)?.name}</td>
            <td className={styles.teams}>
              {rosters === 'random'
                ? 'Random builds'
                : SIDES.map((side) => {
                    const names = buildNames(pack, rosters === 'kits' ? pack.kits : rosters[side].mechs);
                    return (
                      <TeamName key={side} side={side}>
                        {row.teams[side]?.map((place) => names[place]).join(', ')}
                      </TeamName>
                    );
                  })}
            </td>
            {row.failure === null ? (
              <>
                <td>{winnerName(row.winner)}</td>
                <td>{row.ending !== 'conceded' && ENDING_NAMES[row.ending]}</td>
                <td>{row.score.join(' : ')}</td>
                <td>{row.rounds}</td>
                <td>{row.kills}</td>
              </>
            ) : (
              <td colSpan={5} className="bad">
                {row.failure}
              </td>
            )}
            <td>
              <Button small aria-label={`Watch game ${row.game}`} onClick={() => void watchGame(run.batch, row)}>
                {opening === row ? 'Opening…' : 'Watch'}
              </Button>
            </td>
          </tr>
        ))}
      </LabTable>
    </Card>
  );
}
