import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function BriefingPage(): ReactNode {
  return <Page title="Briefing" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
