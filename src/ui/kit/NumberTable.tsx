import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './number-table.module.css';

interface NumberTableProps extends ComponentProps<'table'> {
  columns: readonly (string | number)[];
  /** It takes the room left in a flex column, and scrolls there under its head. */
  scrolls?: boolean;
}

/** A ruled table of numbers. Its children are the rows, each beginning with a heading. */
export function NumberTable({ columns, scrolls, className, children, ...props }: NumberTableProps): ReactNode {
  const table = (
    <table className={clsx(styles.table, className)} {...props}>
      <TableHead columns={columns} />
      <tbody>{children}</tbody>
    </table>
  );
  return scrolls ? <div className={styles.scroller}>{table}</div> : table;
}

export function TableHead({ columns }: Pick<NumberTableProps, 'columns'>): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}
