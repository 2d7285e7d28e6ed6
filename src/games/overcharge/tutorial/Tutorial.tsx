import type { ReactNode } from 'react';

export default function Tutorial(): ReactNode {
  return null;
}
