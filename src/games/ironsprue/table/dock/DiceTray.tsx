import type { ReactNode } from 'react';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import type { TableView } from '../tableView';
import styles from './dice-tray.module.css';
import { Pools } from './Pools';

const LEGEND = (
  <span className={styles.legend}>
    <i /> hit <i className={styles.location} /> part <i className={styles.pen} /> Pen <i className={styles.damage} />{' '}
    damage
  </span>
);

export function DiceTray({ view, className }: { view: TableView; className?: string }): ReactNode {
  const melee = openFrame(view.scene.state, 'melee');
  // The strikes of an exchange were each shown as they fell, so only the last few stay.
  const rows = view.tray.rows.slice(view.tray.pools.length === 0 ? 0 : melee ? -1 : -5);
  return (
    <TrayFrame title={view.tray.title} rows={rows} legend={!melee && LEGEND} className={className}>
      {melee?.rolled && <Pools view={view} frame={melee} />}
    </TrayFrame>
  );
}
