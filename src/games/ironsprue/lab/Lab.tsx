import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useLabRequest } from './open';
import { useRun } from './run';
import { takeRequest } from './setup';
import { Findings } from './Findings';
import { Invitation } from './Invitation';
import './lab.css';
import { LabBar } from './LabBar';
import { SetupForm } from './SetupForm';

export default function Lab(): ReactNode {
  const { request } = useLabRequest();
  const run = useRun((store) => store.run);
  useLayoutEffect(() => {
    if (!request) return;
    useLabRequest.setState({ request: null });
    takeRequest(request);
  }, [request]);
  useEffect(() => void useRun.getState().restore(), []);
  return (
    <main className="lab">
      <LabBar run={run} />
      <SetupForm />
      {run ? <Findings run={run} /> : <Invitation />}
    </main>
  );
}
