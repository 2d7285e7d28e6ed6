import type { ReactNode } from 'react';
import { Page } from '../Page';

export default function MusterPage(): ReactNode {
  return <Page />;
}
