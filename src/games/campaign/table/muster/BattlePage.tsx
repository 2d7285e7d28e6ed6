import type { ReactNode } from 'react';
import { Page } from '../Page';

export default function BattlePage(): ReactNode {
  return <Page />;
}
