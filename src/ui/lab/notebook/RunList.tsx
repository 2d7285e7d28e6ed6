import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Listing } from '../../../store/storage';
import { Button } from '../../kit/Button';
import styles from './notebook.module.css';

const PAGE = 30;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });

/** The latest runs under their dates, and more on request. */
export function RunList({ runs, rowOf }: { runs: Listing[]; rowOf: (run: Listing) => ReactNode }): ReactNode {
  const [most, setMost] = useState(PAGE);
  const shown = runs.slice(0, most).map((run) => ({ run, day: DAY.format(run.savedAt) }));
  return (
    <>
      {[...new Set(shown.map(({ day }) => day))].map((day) => (
        <section key={day} aria-label={day}>
          <h2 className="minor">{day}</h2>
          <ul className={clsx('plain-list', styles.runs)}>
            {shown.filter((each) => each.day === day).map(({ run }) => rowOf(run))}
          </ul>
        </section>
      ))}
      {runs.length > most && <Button onClick={() => setMost(most + PAGE)}>Show earlier runs</Button>}
    </>
  );
}
