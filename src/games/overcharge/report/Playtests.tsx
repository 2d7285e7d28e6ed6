import type { ReactNode } from 'react';
import { ReportSession } from '../../../store/report/session';
import { ReportScreen } from '../../../ui/report/ReportScreen';
import { overchargeReporter } from '../words/playtests/reporter';

const createWorker = (): Worker => new Worker(new URL('./summary.worker.ts', import.meta.url), { type: 'module' });
const session = new ReportSession(overchargeReporter, 'overcharge report', createWorker);

const FIGURES = 'the length of duels, results by map, battle, frame and weapon, where the AP went, damage';

export default function Playtests(): ReactNode {
  return <ReportScreen session={session} figures={FIGURES} />;
}
