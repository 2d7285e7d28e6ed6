import type { ReactNode } from 'react';

export default function Sandbox(): ReactNode {
  return <h2>Sandbox</h2>;
}
