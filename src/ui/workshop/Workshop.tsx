import type { ReactNode } from 'react';

export default function Workshop(): ReactNode {
  return <h1>Workshop</h1>;
}
