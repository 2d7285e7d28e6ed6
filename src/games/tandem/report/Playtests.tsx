import type { ReactNode } from 'react';

export default function Playtests(): ReactNode {
  return null;
}
