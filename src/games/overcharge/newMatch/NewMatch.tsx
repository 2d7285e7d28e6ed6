import type { ReactNode } from 'react';

export default function NewMatch(): ReactNode {
  return null;
}
