import type { ReactNode } from 'react';
import { Go } from '../table/Go';
import { Page } from '../table/Page';

export default function RewardPage(): ReactNode {
  return <Page title="Reward" actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>} />;
}
