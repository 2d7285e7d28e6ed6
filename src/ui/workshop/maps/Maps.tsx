import type { ReactNode } from 'react';

export default function Maps(): ReactNode {
  return <h2>Maps</h2>;
}
