import type { ReactNode } from 'react';
import type { DiceKey } from '../../../../saves/dice';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import type { TableView } from '../tableView';

const LEGEND: readonly DiceKey[] = [
  { role: 'hit', label: 'hit' },
  { role: 'signal', label: 'part' },
  { role: 'cool', label: 'Pen' },
  { role: 'damage', label: 'damage' },
];

export function DiceTray({ view, className }: { view: TableView; className?: string }): ReactNode {
  // The strikes of an exchange were each shown as they fell, so only the last few stay.
  const rows = view.tray.rows.slice(view.tray.pools.length === 0 ? 0 : -5);
  return <TrayFrame title={view.tray.title} rows={rows} legend={LEGEND} className={className} />;
}
