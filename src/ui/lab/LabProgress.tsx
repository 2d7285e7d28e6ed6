import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../saves/words';
import { MOST_LAB_GAMES } from '../../store/lab/runStore';
import type { StudyRun } from '../../store/lab/studyStore';
import { useRunWanted } from '../../store/lab/tools';
import { Button } from '../kit/Button';
import styles from './lab-progress.module.css';
import { RunNote } from './notebook/RunNote';

interface LabProgressProps {
  /** The run's, in the notebook. */
  id: string;
  done: number;
  of: number;
  words: string;
  running: boolean;
  secondsLeft: number | null;
  /** How many of the games had been played before. */
  reused: number;
  /** Its buttons. */
  children?: ReactNode;
}

export function roughly(seconds: number): string {
  if (seconds < 58) return `${5 * Math.ceil(seconds / 5)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function LabProgress(props: LabProgressProps): ReactNode {
  const { id, done, of, words, running, secondsLeft, reused, children } = props;
  const bar = useRef<HTMLDivElement>(null);
  const wanted = useRunWanted();
  // On a narrow screen the form stands above the run that the designer came for.
  useEffect(() => {
    if (wanted) bar.current?.scrollIntoView();
    useRunWanted.setState(false, true);
  }, [wanted]);
  return (
    <div ref={bar} className={clsx('row', styles.progress)}>
      <progress aria-label="Games played" max={of} value={done} />
      <p data-testid="lab-progress" role="status" aria-busy={running}>
        {words}
      </p>
      {children}
      {secondsLeft !== null && <small className="muted">About {roughly(secondsLeft)} to go</small>}
      {reused > 0 && <small className="muted">Reused {counted(reused, 'game')} already played</small>}
      <RunNote key={id} id={id} />
    </div>
  );
}

/** `children` are buttons to follow Cancel. */
export function StudyProgress({ run, children }: { run: StudyRun; children?: ReactNode }): ReactNode {
  const { id, state, played, games, secondsLeft, reused, failure, cancel, resume } = run;
  const running = state === 'running';
  const words = {
    running: `Playing: ${played} of ${games} bot games`,
    finished: `Played ${played} bot games`,
    stopped: `Stopped at ${played} of ${games} bot games`,
  }[state];
  return (
    <LabProgress
      done={played}
      of={state === 'finished' ? played : games}
      {...{ id, words, running, secondsLeft, reused }}
    >
      {state !== 'finished' && (
        <Button onClick={running ? cancel : resume}>{running ? 'Cancel' : 'Play the rest'}</Button>
      )}
      {children}
      {failure && (
        <span className="bad" role="alert">
          {failure}
        </span>
      )}
    </LabProgress>
  );
}

interface PlayMoreProps {
  run: StudyRun<{ games: number }>;
  /** What the question's games are for each of. */
  each: string;
  onPlay: (games: number) => void;
}

/** Doubles the games of a finished study. */
export function PlayMore({ run: { state, question }, each, onPlay }: PlayMoreProps): ReactNode {
  const games = Math.min(MOST_LAB_GAMES, 2 * question.games);
  if (state !== 'finished' || games <= question.games) return null;
  return (
    <Button onClick={() => onPlay(games)}>
      Play {games - question.games} more for each {each}
    </Button>
  );
}
