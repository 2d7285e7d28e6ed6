import type { ReactNode } from 'react';
import { HomePage, type HomeProps } from '../../../ui/home/HomePage';
import { PackInUse } from '../../../ui/home/PackInUse';
import { startQuickGame } from '../newMatch/start';
import { packStore } from '../workshop/packs';

export default function Home({ shelf, children }: HomeProps): ReactNode {
  return (
    <HomePage
      name="Overcharge"
      lead="Three action points a turn, and every attack hits. Take a fourth, if your reactor can stand it."
      onQuickGame={startQuickGame}
      shelf={shelf}
      picture={null}
    >
      <PackInUse store={packStore} />
      {children}
    </HomePage>
  );
}
