import type { ReactNode } from 'react';

export default function Lab(): ReactNode {
  return <h1>Lab</h1>;
}
