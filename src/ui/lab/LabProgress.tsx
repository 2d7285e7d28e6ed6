import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { StudyRun } from '../../store/lab/studyStore';
import { Button } from '../kit/Button';
import styles from './lab-progress.module.css';

interface LabProgressProps {
  done: number;
  of: number;
  words: string;
  running: boolean;
  secondsLeft: number | null;
  /** Its buttons. */
  children?: ReactNode;
}

function roughly(seconds: number): string {
  if (seconds < 58) return `${5 * Math.ceil(seconds / 5)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function LabProgress({ done, of, words, running, secondsLeft, children }: LabProgressProps): ReactNode {
  return (
    <div className={clsx('row', styles.progress)}>
      <progress aria-label="Games played" max={of} value={done} />
      <p data-testid="lab-progress" role="status" aria-busy={running}>
        {words}
      </p>
      {children}
      {secondsLeft !== null && <small className="muted">About {roughly(secondsLeft)} to go</small>}
    </div>
  );
}

/** `children` are buttons to follow Cancel. */
export function StudyProgress({ run, children }: { run: StudyRun; children?: ReactNode }): ReactNode {
  const { state, played, games, secondsLeft, failure, cancel } = run;
  const running = state === 'running';
  const words = {
    running: `Playing: ${played} of ${games} bot games`,
    finished: `Played ${played} bot games`,
    stopped: `Stopped at ${played} of ${games} bot games`,
  }[state];
  return (
    <LabProgress done={played} of={state === 'finished' ? played : games} {...{ words, running, secondsLeft }}>
      {running && <Button onClick={cancel}>Cancel</Button>}
      {children}
      {failure && (
        <span className="bad" role="alert">
          {failure}
        </span>
      )}
    </LabProgress>
  );
}
