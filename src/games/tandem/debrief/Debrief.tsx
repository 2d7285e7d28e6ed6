import type { ReactNode } from 'react';

export default function Debrief(): ReactNode {
  return null;
}
