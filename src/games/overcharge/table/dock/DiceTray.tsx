import { memo, type ReactNode } from 'react';
import type { Tray } from '../../../../saves/dice';
import { TrayFrame } from '../../../../ui/tray/TrayFrame';

export const DiceTray = memo(function DiceTray({ tray, className }: { tray: Tray; className?: string }): ReactNode {
  return <TrayFrame title={tray.title} rows={tray.rows} className={className} />;
});
