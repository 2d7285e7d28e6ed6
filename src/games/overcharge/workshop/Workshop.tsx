import type { ReactNode } from 'react';

export default function Workshop(): ReactNode {
  return null;
}
