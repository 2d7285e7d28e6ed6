import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function FloorPage(): ReactNode {
  return <Page title="Floor" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
