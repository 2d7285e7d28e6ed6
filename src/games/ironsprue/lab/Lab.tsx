import { type ReactNode, useLayoutEffect } from 'react';
import { LabScreen } from '../../../ui/lab/LabScreen';
import { summaryCsv } from '../trials/csv';
import { Findings } from './Findings';
import { Invitation } from './Invitation';
import { useLabRequest } from './open';
import { useRun } from './run';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';

export default function Lab(): ReactNode {
  const { request } = useLabRequest();
  const store = useRun();
  const { run } = store;
  useLayoutEffect(() => {
    if (!request) return;
    useLabRequest.setState({ request: null });
    takeRequest(request);
  }, [request]);
  return (
    <LabScreen {...store} csv={() => (run ? summaryCsv(run.summary) : '')}>
      <SetupForm />
      {run ? <Findings run={run} /> : <Invitation />}
    </LabScreen>
  );
}
