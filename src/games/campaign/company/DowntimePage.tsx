import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function DowntimePage(): ReactNode {
  return <Page title="Downtime" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
