import type { ReactNode } from 'react';

export default function Replay(): ReactNode {
  return null;
}
