import type { ReactNode } from 'react';
import { ReportSession } from '../../../store/report/session';
import { ReportScreen } from '../../../ui/report/ReportScreen';
import { tandemReporter } from '../words/playtests/reporter';

const createWorker = (): Worker => new Worker(new URL('./summary.worker.ts', import.meta.url), { type: 'module' });
const session = new ReportSession(tandemReporter, 'tandem report', createWorker);

const FIGURES = 'the length of duels, results by map, mission, chassis and Order, declared speeds, damage, Actions';

export default function Playtests(): ReactNode {
  return <ReportScreen session={session} figures={FIGURES} />;
}
