import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function ReservesPage(): ReactNode {
  return <Page title="Reserves" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
