import type { ReactNode } from 'react';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { DiceKey } from '../../../../saves/dice';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import type { TableView } from '../tableView';
import { Pools } from './Pools';

const LEGEND: readonly DiceKey[] = [
  { role: 'hit', label: 'hit' },
  { role: 'signal', label: 'part' },
  { role: 'cool', label: 'Pen' },
  { role: 'damage', label: 'damage' },
];

export function DiceTray({ view, className }: { view: TableView; className?: string }): ReactNode {
  const melee = openFrame(view.scene.state, 'melee');
  // The strikes of an exchange were each shown as they fell, so only the last few stay.
  const rows = view.tray.rows.slice(view.tray.pools.length === 0 ? 0 : melee ? -1 : -5);
  return (
    <TrayFrame title={view.tray.title} rows={rows} legend={melee ? undefined : LEGEND} className={className}>
      {melee?.rolled && <Pools view={view} frame={melee} />}
    </TrayFrame>
  );
}
