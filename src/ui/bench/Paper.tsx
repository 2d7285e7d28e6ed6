import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import { Button } from '../kit/Button';
import styles from './paper.module.css';

interface PrintingProps {
  disabled: boolean;
  /** Why some mechs have no sheet, if any has none. */
  missing: string;
  /** What a page is for. */
  each?: string;
  children?: ReactNode;
}

/** What stands above the sheets on the screen, and is not printed. */
export function Printing({ disabled, missing, each = 'mech', children }: PrintingProps): ReactNode {
  return (
    <div className={styles.screenOnly}>
      <p className={clsx(styles.printing, 'row')}>
        <Button primary disabled={disabled} onClick={() => print()}>
          Print the sheets
        </Button>
        <span>
          One page for each {each}. {missing && <span className="bad">Not all have a sheet yet. {missing}</span>}
        </span>
      </p>
      {children}
    </div>
  );
}

export function Sheets({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.sheets}>{children}</div>;
}

interface SheetProps {
  name: string;
  rosterName: string;
  /** The line under the roster's name. */
  about: string;
  faults: readonly Pick<Refusal, 'message' | 'rule'>[];
  className?: string;
  children: ReactNode;
}

/** One page, which fits both A4 and Letter. A mech with faults is stamped as a draft. */
export function Sheet({ name, rosterName, about, faults, className, children }: SheetProps): ReactNode {
  return (
    <article className={clsx(styles.sheet, 'daylight', className)} data-testid="record-sheet" aria-label={name}>
      <header className="spread">
        <h2 className="clip">{name}</h2>
        <p>
          <b className="clip">{rosterName}</b>
          <span className="clip">{about}</span>
        </p>
      </header>
      {faults.length > 0 && (
        <p className={clsx(styles.draft, 'row')}>
          <strong>Draft</strong>
          <span>Not to be fielded. {faults.map(({ rule, message }) => `${message} (${rule})`).join(' ')}</span>
        </p>
      )}
      {children}
    </article>
  );
}
