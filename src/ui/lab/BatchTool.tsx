import { type ReactNode, useLayoutEffect } from 'react';
import type { SummaryOf } from '../../sim/summary';
import { downloadCsv } from '../../store/files';
import { useJudgedRun } from '../../store/lab/aims';
import { gamesNext, type Lab } from '../../store/lab/lab';
import type { BasicLabParts } from '../../store/lab/labParts';
import type { LabRequests } from '../../store/lab/requests';
import type { RunOf, RunStore } from '../../store/lab/runStore';
import { useReopening } from '../../store/notebook/reopening';
import { Button } from '../kit/Button';
import { type BatchViews, Findings } from './Findings';
import { LabProgress } from './LabProgress';
import type { LabTypes } from './panel';
import { ToolLayout } from './ToolLayout';

export interface BatchToolProps<L extends LabTypes, Request> extends Pick<LabRequests<Request>, 'useLabRequest'> {
  parts: BasicLabParts;
  lab: Lab<L['batch'], SummaryOf<L['results']>, L['row']>;
  /** Fills in the form for another screen, and runs it. */
  takeRequest: (request: Request) => void;
  Form: () => ReactNode;
  views: BatchViews<L>;
  /** What stands beside the form until there is a run. */
  Invitation: () => ReactNode;
}

interface ProgressProps extends Pick<RunStore, 'cancel' | 'extend'> {
  run: RunOf;
  csv: () => string;
}

function Progress({ run, cancel, extend, csv }: ProgressProps): ReactNode {
  const { id, batch, summary, running, secondsLeft, reused } = run;
  const whole = summary.games === batch.games;
  const more = gamesNext(run);
  const games = `${batch.games} bot games${batch.against ? ' under each pack' : ''}`;
  const words = whole ? `Played ${games}` : `${running ? 'Playing:' : 'Stopped at'} ${summary.games} of ${games}`;
  return (
    <LabProgress done={summary.games} of={batch.games} {...{ id, words, running, secondsLeft, reused }}>
      {more > summary.games && (
        <Button onClick={running ? cancel : () => extend(more)}>
          {running ? 'Cancel' : whole ? `Play ${more - batch.games} more` : 'Play the rest'}
        </Button>
      )}
      <Button disabled={summary.games === 0} onClick={() => downloadCsv('ironsprue-lab.csv', csv())}>
        Export CSV
      </Button>
    </LabProgress>
  );
}

/** One batch of bot games, under one pack or two. */
export function BatchTool<L extends LabTypes, Request>(props: BatchToolProps<L, Request>): ReactNode {
  const { parts, lab, useLabRequest, takeRequest, Form, views, Invitation } = props;
  const { run: played, cancel, extend } = lab.useRun();
  const run = useJudgedRun(parts, played);
  const { request } = useLabRequest();
  useLayoutEffect(() => {
    if (!request) return;
    useLabRequest.setState({ request: null });
    takeRequest(request);
  }, [request, useLabRequest, takeRequest]);
  useReopening(parts.trials.game, 'batch', () => !lab.useRun.getState().run, lab.reopen);
  return (
    <ToolLayout
      form={<Form />}
      progress={run && <Progress {...{ run, cancel, extend }} csv={() => parts.trials.csv(run.summary)} />}
    >
      {run ? <Findings<L> {...{ parts, lab, run, views }} /> : <Invitation />}
    </ToolLayout>
  );
}
