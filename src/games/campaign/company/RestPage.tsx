import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function RestPage(): ReactNode {
  return <Page title="Rest" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
