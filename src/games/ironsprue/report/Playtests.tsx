import type { ReactNode } from 'react';
import { ReportSession } from '../../../store/report/session';
import { ReportScreen } from '../../../ui/report/ReportScreen';
import { ironsprueReporter } from '../words/playtests/reporter';

const createWorker = (): Worker => new Worker(new URL('./summary.worker.ts', import.meta.url), { type: 'module' });
const session = new ReportSession(ironsprueReporter, 'report', createWorker);

const FIGURES = 'game length against the twenty-minute aim, results by map, kit and pilot, comebacks, actions';

export default function Playtests(): ReactNode {
  return <ReportScreen session={session} figures={FIGURES} />;
}
