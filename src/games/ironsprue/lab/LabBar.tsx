import type { ReactNode } from 'react';
import { download } from '../../../store/files';
import { MOST_LAB_GAMES } from '../../../store/lab/runStore';
import { summaryCsv } from '../trials/csv';
import { type Run, useRun } from './run';
import { openRules } from '../../../store/rulebook';
import { useKeys } from '../../../ui/kit/useKeys';

function roughly(seconds: number): string {
  if (seconds < 58) return `${5 * Math.ceil(seconds / 5)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function Progress({ run }: { run: Run }): ReactNode {
  const { batch, summary, running, secondsLeft } = run;
  const { cancel, extend } = useRun();
  const whole = summary.games === batch.games;
  const more = whole ? Math.min(MOST_LAB_GAMES, 2 * batch.games) : batch.games;
  const games = `${batch.games} bot games${batch.against ? ' under each pack' : ''}`;
  return (
    <>
      <progress aria-label="Games played" max={batch.games} value={summary.games} />
      <p className="lab-progress" data-testid="lab-progress" role="status" aria-busy={running}>
        {whole ? `Played ${games}` : `${running ? 'Playing:' : 'Stopped at'} ${summary.games} of ${games}`}
      </p>
      {more > summary.games && (
        <button type="button" className="button" onClick={running ? cancel : () => extend(more)}>
          {running ? 'Cancel' : whole ? `Play ${more - batch.games} more` : 'Play the rest'}
        </button>
      )}
      <button
        type="button"
        className="button"
        disabled={summary.games === 0}
        onClick={() => download('ironsprue-lab.csv', `\uFEFF${summaryCsv(summary)}`, 'text/csv')}
      >
        Export CSV
      </button>
      {secondsLeft !== null && <small className="muted">About {roughly(secondsLeft)} to go</small>}
    </>
  );
}

export function LabBar({ run }: { run: Run | null }): ReactNode {
  useKeys({ '?': () => openRules() });
  return (
    <header className="lab-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <h1>Lab</h1>
      {run && <Progress run={run} />}
      <nav className="row">
        <a className="button" href="#/bench">
          Bench
        </a>
        <a className="button" href="#/workshop">
          Workshop
        </a>
        <button type="button" className="button" onClick={() => openRules()}>
          Rules
        </button>
      </nav>
    </header>
  );
}
