import type { ReactNode } from 'react';
import { Page } from '../Page';

export default function EndingPage(): ReactNode {
  return <Page />;
}
