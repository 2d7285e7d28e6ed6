import type { ReactNode } from 'react';

export default function Sheets(): ReactNode {
  return <h2>Sheets</h2>;
}
