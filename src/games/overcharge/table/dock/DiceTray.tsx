import type { ReactNode } from 'react';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import type { TableView } from '../tableView';

export const DiceTray = ({ view, className }: { view: TableView; className?: string }): ReactNode => (
  <TrayFrame title={view.tray.title} rows={view.tray.rows} className={className} />
);
