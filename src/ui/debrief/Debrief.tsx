import type { ReactNode } from 'react';

export default function Debrief(): ReactNode {
  return <h1>Debrief</h1>;
}
