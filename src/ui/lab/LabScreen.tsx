import clsx from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { downloadCsv } from '../../store/files';
import { MOST_LAB_GAMES, type RunOf, type RunStore } from '../../store/lab/runStore';
import { openRules } from '../../store/rulebook';
import { addressOf } from '../../store/screen';
import { AppBar } from '../kit/AppBar';
import { Button, ButtonLink } from '../kit/Button';
import { useKeys } from '../kit/useKeys';
import styles from './lab-screen.module.css';

interface LabScreenProps extends Omit<RunStore, 'start'> {
  /** The run's figures, to export. */
  csv: () => string;
  /** A `LabForm`, and then what stands beside it. */
  children: ReactNode;
}

function roughly(seconds: number): string {
  if (seconds < 58) return `${5 * Math.ceil(seconds / 5)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function Progress({ run, cancel, extend, csv }: LabScreenProps & { run: RunOf }): ReactNode {
  const { batch, summary, running, secondsLeft } = run;
  const whole = summary.games === batch.games;
  const more = whole ? Math.min(MOST_LAB_GAMES, 2 * batch.games) : batch.games;
  const games = `${batch.games} bot games${batch.against ? ' under each pack' : ''}`;
  return (
    <div className={clsx('row', styles.run)}>
      <progress aria-label="Games played" max={batch.games} value={summary.games} />
      <p data-testid="lab-progress" role="status" aria-busy={running}>
        {whole ? `Played ${games}` : `${running ? 'Playing:' : 'Stopped at'} ${summary.games} of ${games}`}
      </p>
      {more > summary.games && (
        <Button onClick={running ? cancel : () => extend(more)}>
          {running ? 'Cancel' : whole ? `Play ${more - batch.games} more` : 'Play the rest'}
        </Button>
      )}
      <Button disabled={summary.games === 0} onClick={() => downloadCsv('ironsprue-lab.csv', csv())}>
        Export CSV
      </Button>
      {secondsLeft !== null && <small className="muted">About {roughly(secondsLeft)} to go</small>}
    </div>
  );
}

/** Takes the state of a game's run store. */
export function LabScreen(props: LabScreenProps): ReactNode {
  const { run, restore, children } = props;
  useEffect(() => void restore(), [restore]);
  useKeys({ '?': () => openRules() });
  const actions = (
    <>
      <ButtonLink href={addressOf('bench')}>Bench</ButtonLink>
      <ButtonLink href={addressOf('workshop')}>Workshop</ButtonLink>
      <Button onClick={() => openRules()}>Rules</Button>
    </>
  );
  return (
    <main className={styles.lab}>
      <AppBar className={styles.bar} title="Lab" actions={actions}>
        {run && <Progress {...props} run={run} />}
      </AppBar>
      {children}
    </main>
  );
}
