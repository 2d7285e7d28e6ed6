import type { ReactNode } from 'react';
import { SIDES } from '../../../../engine/core/sides';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Menu } from '../../../../ui/kit/Menu';
import { mapIn } from '../../../../store/packs/mapShelf';
import { swapStaging, useSandbox } from './sandboxStore';
import { buildOf, type Staging } from './staging';
import { stagingsBesides } from './storedStagings';
import styles from './sandbox.module.css';

function lineUp(pack: Pack, { pieces }: Staging): string {
  const teams = SIDES.map((side) => pieces.flatMap((piece) => (piece.side === side ? buildOf(pack, piece).name : [])));
  return teams.map((names) => names.join(', ') || 'nobody').join(' against ');
}

/** What was staged in other tabs, open or closed. */
export function OtherStagings({ pack }: { pack: Pack }): ReactNode {
  const others = stagingsBesides(useSandbox((sandbox) => sandbox.staging));
  if (others.length === 0) return null;
  const items = others.map((other) => ({
    label: lineUp(pack, other),
    note: `${mapIn(pack, other.map).name}, round ${other.round}`,
    run: () => swapStaging(other),
  }));
  return (
    <section>
      <Menu className={styles.menu} label="Staged in other tabs" items={items} />
    </section>
  );
}
