import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function RefitPage(): ReactNode {
  return <Page title="Refit" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
