import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './stats.module.css';

interface StatsProps extends ComponentProps<'dl'> {
  items: readonly (readonly [name: string, value: ReactNode])[];
  /** A line for each, with the value at its end. Otherwise they stand five abreast, each under its name. */
  rows?: boolean;
}

export function Stats({ items, rows, className, ...props }: StatsProps): ReactNode {
  return (
    <dl className={clsx(rows ? styles.rows : styles.columns, className)} {...props}>
      {items.map(([name, value], index) => (
        <div key={index} className={rows ? 'spread' : undefined}>
          <dt className="muted">{name}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
