import type { ReactNode } from 'react';

export default function Bench(): ReactNode {
  return null;
}
