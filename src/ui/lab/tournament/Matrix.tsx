import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { counted, percent } from '../../../saves/words';
import type { Standing } from '../../../sim/standings';
import type { TournamentFindings } from '../../../sim/studies/tournament/findings';
import type { Pairing } from '../../../sim/studies/tournament/pairings';
import { rangeText, readingOf } from '../../../sim/studies/tournament/words';
import { Card } from '../../kit/Card';
import styles from './tournament.module.css';

const READINGS = { ahead: 'ahead', behind: 'behind', noise: 'may be noise' };
const NOTE =
  'Each row’s wins against each column, over their 95% interval. An arrow marks a lead that is more than noise. Press a cell to open its games.';

interface CellProps {
  cell: Standing;
  rival: string;
  reading: keyof typeof READINGS;
  onOpen: () => void;
}

function Cell({ cell, rival, reading, onOpen }: CellProps): ReactNode {
  const { name, games, wins, losses, draws, winRate } = cell;
  const rate = winRate === null ? '–' : percent(winRate);
  const drawn = draws > 0 ? `, ${counted(draws, 'draw')}` : '';
  return (
    <button
      type="button"
      className={clsx(styles.cell, reading !== 'noise' && styles[reading])}
      style={{ '--lead': Math.abs(wins - losses) / Math.max(1, games) } as CSSProperties}
      aria-label={`${name} against ${rival}: ${rate} (${rangeText(cell)})${drawn}, ${READINGS[reading]}. Open the games`}
      onClick={onOpen}
    >
      <b>{rate}</b>
      <small>{rangeText(cell)}</small>
      {draws > 0 && <small>{counted(draws, 'draw')}</small>}
    </button>
  );
}

export function Matrix({
  findings,
  onOpen,
}: {
  findings: TournamentFindings;
  onOpen: (pairing: Pairing) => void;
}): ReactNode {
  const { rosters, cells } = findings;
  return (
    <Card title="Who beats whom" note={NOTE}>
      <div className={styles.scroller}>
        <table className={styles.matrix} style={{ '--rosters': rosters.length } as CSSProperties}>
          <thead>
            <tr>
              <td />
              {rosters.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.map((line, row) => (
              <tr key={row}>
                <th scope="row">{rosters[row]}</th>
                {line.map((cell, column) => (
                  <td key={column} className={clsx(!cell && styles.itself)}>
                    {cell && (
                      <Cell
                        cell={cell}
                        rival={rosters[column] ?? ''}
                        reading={readingOf(findings, row, column)}
                        onOpen={() => onOpen([Math.min(row, column), Math.max(row, column)])}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
