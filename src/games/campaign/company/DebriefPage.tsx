import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function DebriefPage(): ReactNode {
  return <Page title="Debrief" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
