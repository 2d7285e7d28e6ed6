import type { ReactNode } from 'react';
import { ReportSession } from '../../../store/report/session';
import { ReportScreen } from '../../../ui/report/ReportScreen';
import { campaignReporter } from '../words/playtests/reporter';

const createWorker = (): Worker => new Worker(new URL('./summary.worker.ts', import.meta.url), { type: 'module' });
const session = new ReportSession(campaignReporter, 'campaign report', createWorker);

const FIGURES = 'results by mission and battle, endings, triggers, reserves, downtime actions, choices';

export default function Playtests(): ReactNode {
  return <ReportScreen session={session} figures={FIGURES} />;
}
