import clsx from 'clsx';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import type { BatchOf } from '../../sim/batch';
import type { BaseSummary } from '../../sim/trials';
import { downloadCsv } from '../../store/files';
import type { Lab } from '../../store/lab/lab';
import type { LabRequests } from '../../store/lab/requests';
import { MOST_LAB_GAMES, type RunOf, type RunStore } from '../../store/lab/runStore';
import { openRules } from '../../store/rulebook';
import { addressOf } from '../../store/screen';
import { AppBar } from '../kit/AppBar';
import { Button, ButtonLink } from '../kit/Button';
import { useKeys } from '../kit/useKeys';
import styles from './lab-screen.module.css';

interface LabScreenProps<Batch, Summary, Row, Request> extends Pick<LabRequests<Request>, 'useLabRequest'> {
  lab: Lab<Batch, Summary, Row>;
  /** Fills in the form for another screen, and runs it. */
  takeRequest: (request: Request) => void;
  csv: (summary: Summary) => string;
  form: ReactNode;
  findings: (run: RunOf<Batch, Summary, Row>) => ReactNode;
  /** What stands beside the form until there is a run. */
  invitation: ReactNode;
}

interface ProgressProps extends Pick<RunStore, 'cancel' | 'extend'> {
  run: RunOf;
  csv: () => string;
}

function roughly(seconds: number): string {
  if (seconds < 58) return `${5 * Math.ceil(seconds / 5)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function Progress({ run, cancel, extend, csv }: ProgressProps): ReactNode {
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

export function LabScreen<Batch extends BatchOf, Summary extends BaseSummary, Row, Request>(
  props: LabScreenProps<Batch, Summary, Row, Request>,
): ReactNode {
  const { lab, useLabRequest, takeRequest, csv, form, findings, invitation } = props;
  const { run, restore, cancel, extend } = lab.useRun();
  const { request } = useLabRequest();
  useLayoutEffect(() => {
    if (!request) return;
    useLabRequest.setState({ request: null });
    takeRequest(request);
  }, [request, useLabRequest, takeRequest]);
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
        {run && <Progress {...{ run, cancel, extend }} csv={() => csv(run.summary)} />}
      </AppBar>
      {form}
      {run ? findings(run) : invitation}
    </main>
  );
}
