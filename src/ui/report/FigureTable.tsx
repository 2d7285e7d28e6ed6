import type { ReactNode } from 'react';
import { cellText, type ReportColumn, type ReportRow, type ReportTable } from '../../sim/tables/table';
import { Card } from '../kit/Card';
import { TableHead } from '../kit/NumberTable';
import styles from './figure-table.module.css';

function Figure({ row, column }: { row: ReportRow; column: ReportColumn }): ReactNode {
  const value = row[column.key];
  if (!column.full || typeof value !== 'number') return <td>{cellText(row, column)}</td>;
  return (
    <td>
      <span className={styles.bar}>
        <i aria-hidden>
          <i style={{ width: `${(100 * value) / column.full}%` }} />
        </i>
        <b>{cellText(row, column)}</b>
      </span>
    </td>
  );
}

export function FigureTable({ table: { title, lead, columns, rows } }: { table: ReportTable }): ReactNode {
  return (
    <Card title={title}>
      <p className="muted">{lead}</p>
      {rows.length > 0 && (
        <table className={styles.table}>
          <TableHead columns={columns.map(({ label }) => label)} />
          <tbody>
            {rows.map((row, place) => (
              <tr key={place}>
                <th scope="row">{row.name}</th>
                {columns.slice(1).map((column) => (
                  <Figure key={column.key} row={row} column={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
