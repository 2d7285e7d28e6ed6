import clsx from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { along } from './along';
import styles from './lab-table.module.css';

interface LabTableProps {
  /** A string is a heading. Anything else is a whole cell. */
  head: ReactNode[];
  /** Its cells are words, which wrap and stand to the left. */
  prose?: boolean;
  className?: string;
  children: ReactNode;
}

export function LabTable({ head, prose, className, children }: LabTableProps): ReactNode {
  const cells = head.map((cell, at) => (
    <Fragment key={at}>{typeof cell !== 'string' ? cell : cell ? <th>{cell}</th> : <td />}</Fragment>
  ));
  return (
    <table className={clsx(styles.table, prose && styles.prose, className)}>
      <thead>
        <tr>{cells}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export const NameCell = ({ art, name }: { art?: ReactNode; name: string }): ReactNode => (
  <th scope="row">
    <span className="row">
      {art && <span className={styles.art}>{art}</span>}
      {name}
    </span>
  </th>
);

/** The head of a column of charts, with labels for its left, middle and right. */
export const AxisCell = ({ labels = [] }: { labels?: string[] }): ReactNode => (
  <td className={styles.chart}>
    <span className={styles.axis} aria-hidden>
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </span>
  </td>
);

export const BarCell = ({ share }: { share: number }): ReactNode => (
  <td className={styles.chart}>
    <i className={styles.bar} style={{ width: along(share) }} />
  </td>
);
