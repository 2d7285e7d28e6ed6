import type { ReactNode } from 'react';

export default function BetweenBattles({ menu }: { menu: ReactNode }): ReactNode {
  return menu;
}
