import type { ReactNode } from 'react';

export default function Toolbar(): ReactNode {
  return null;
}
