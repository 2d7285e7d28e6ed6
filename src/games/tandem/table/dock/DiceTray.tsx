import type { ReactNode } from 'react';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import { TRAY_LEGEND } from '../../words/tray';
import type { TableView } from '../tableView';

export function DiceTray({ view: { tray }, className }: { view: TableView; className?: string }): ReactNode {
  return <TrayFrame title={tray.title} rows={tray.rows} legend={TRAY_LEGEND} className={className} />;
}
