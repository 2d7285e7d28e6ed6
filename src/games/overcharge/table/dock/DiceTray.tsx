import type { ReactNode } from 'react';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';
import { TRAY_LEGEND } from '../../words/tray';
import type { TableView } from '../tableView';

export const DiceTray = ({ view, className }: { view: TableView; className?: string }): ReactNode => (
  <TrayFrame title={view.tray.title} rows={view.tray.rows} legend={TRAY_LEGEND} className={className} />
);
