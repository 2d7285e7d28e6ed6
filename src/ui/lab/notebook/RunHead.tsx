import type { ReactNode } from 'react';
import type { RunFile } from '../../../sim/runFile';
import { isCurrent } from '../../../store/notebook/reopening';
import { SavedAt } from '../../library/SavedAt';
import styles from './notebook.module.css';
import { extentText, OTHER_CODE } from './runWords';

/** What a run asked and found. `name` tells it from the one beside it. */
export const RunHead = ({ run, name }: { run: RunFile; name?: string }): ReactNode => (
  <div className={styles.about}>
    <small className="muted">
      {name && <b>{name} · </b>}
      <SavedAt time={Date.parse(run.begunAt)} /> · {extentText(run)}
    </small>
    <h3>{run.headline}</h3>
    <p>{run.asked}</p>
    {!isCurrent(run) && <small className={styles.older}>{OTHER_CODE}</small>}
  </div>
);
