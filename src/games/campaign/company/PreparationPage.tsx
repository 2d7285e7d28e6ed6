import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function PreparationPage(): ReactNode {
  return <Page title="Preparation" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
