import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import { inSentence, type Subject } from '../../sim/standings';
import { useOpening } from '../../store/lab/watchGame';
import { Button } from '../kit/Button';
import { Card } from '../kit/Card';
import { Choices } from '../kit/Choices';
import { TeamName } from '../kit/TeamName';
import styles from './games.module.css';
import { LabTable } from './LabTable';
import type { LabOf, LabTypes, PanelOf } from './panel';

const PAGE = 20;

interface Filter<Row> {
  label: string;
  keeps: (row: Row, at: number) => boolean;
}

interface GameListProps<L extends LabTypes> {
  lab: LabOf<L>;
  shown: PanelOf<L>;
  /** The game's own, by a name that is kept with the view. */
  filters: Record<string, Filter<L['row']>>;
  /** The headings of the two columns that say what was played, and their cells. */
  setting: [string, string];
  settingOf: (row: L['row']) => [ReactNode, ReactNode];
  /** The columns after the winner, by their headings. */
  columns: Record<string, (row: L['row']) => ReactNode>;
}

/** A cell that names what each contender fielded. */
export const teamsCell = (teamOf: (side: Side) => string): ReactNode =>
  SIDES.map((side) => (
    <TeamName key={side} side={side}>
      {teamOf(side)}
    </TeamName>
  ));

const wonBy = ({ name }: Subject): string => `Won by ${inSentence(name)}`;

function filtersFor<L extends LabTypes>({ shown, filters }: GameListProps<L>): Record<string, Filter<L['row']>> {
  const { batch, rows } = shown.run;
  const { contenders } = shown.results;
  return {
    all: { label: 'All', keeps: () => true },
    first: { label: wonBy(contenders[0]), keeps: ({ winner }) => winner === 0 },
    second: { label: wonBy(contenders[1]), keeps: ({ winner }) => winner === 1 },
    draws: { label: 'Draws', keeps: ({ winner, failure }) => winner === null && failure === null },
    ...filters,
    // A game's rows under the two packs are neighbours.
    turned: {
      label: 'Winner changed',
      keeps: ({ winner }, at) => batch.against !== undefined && rows[at ^ 1]?.winner !== winner,
    },
    failed: { label: 'Not finished', keeps: ({ failure }) => failure !== null },
  };
}

/** Every game of a run, each of which opens as a replay. */
export function GameList<L extends LabTypes>(props: GameListProps<L>): ReactNode {
  const { lab, shown, setting, settingOf, columns } = props;
  const { run, edition, results } = shown;
  const { useView, watch } = lab;
  const view = useView();
  const { opening } = useOpening();
  const lists = Object.entries(filtersFor(props)).map(([value, { label, keeps }]) => {
    const rows = run.rows.filter((row, at) => row.edition === edition && keeps(row, at));
    return { value, label: `${label} (${rows.length})`, rows };
  });
  const rows = lists.find(({ value }) => value === view.filter)?.rows ?? [];
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(view.page, pages - 1);
  const turn = (label: string, to: number): ReactNode => (
    <Button small disabled={to < 0 || to >= pages} onClick={() => useView.setState({ page: to })}>
      {label}
    </Button>
  );
  const winnerName = (winner: Side | null): ReactNode =>
    winner === null ? 'Nobody' : <TeamName side={winner}>{results.contenders[winner].name}</TeamName>;
  return (
    <Card>
      <div className={clsx('spread', styles.filters)}>
        <Choices
          label="Games shown"
          choices={lists.filter((list) => list.rows.length > 0 || list.value === view.filter)}
          value={view.filter}
          onChoose={(filter) => useView.setState({ filter, page: 0 })}
        />
        <div className={clsx('row', styles.pages)}>
          {turn('Earlier', page - 1)}
          {page + 1} of {pages}
          {turn('Later', page + 1)}
        </div>
      </div>
      <LabTable prose className={styles.games} head={['Game', ...setting, 'Winner', ...Object.keys(columns), 'Replay']}>
        {rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
          <tr key={row.game}>
            <th scope="row">{row.game}</th>
            {settingOf(row).map((cell, at) => (
              <td key={at} className={clsx(at === 1 && styles.teams)}>
                {cell}
              </td>
            ))}
            {row.failure === null ? (
              <>
                <td>{winnerName(row.winner)}</td>
                {Object.entries(columns).map(([heading, cellOf]) => (
                  <td key={heading}>{cellOf(row)}</td>
                ))}
              </>
            ) : (
              <td colSpan={1 + Object.keys(columns).length} className="bad">
                {row.failure}
              </td>
            )}
            <td>
              <Button small aria-label={`Watch game ${row.game}`} onClick={() => watch(run.batch, row)}>
                {opening === row ? 'Opening…' : 'Watch'}
              </Button>
            </td>
          </tr>
        ))}
      </LabTable>
    </Card>
  );
}
