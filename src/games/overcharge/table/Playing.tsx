import type { ReactNode } from 'react';

export default function Playing(): ReactNode {
  return null;
}
