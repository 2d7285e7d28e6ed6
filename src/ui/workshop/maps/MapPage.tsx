import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SidePanel } from './BoardPane';
import styles from './maps.module.css';

interface MapPageProps {
  bar: ReactNode;
  panel: ReactNode;
  /** The panel's name. */
  label?: string;
  className?: string;
  /** The board. */
  children: ReactNode;
}

/** The layout of an editor that has a board. */
export function MapPage({ bar, panel, label = 'Tools and checks', className, children }: MapPageProps): ReactNode {
  return (
    <div className={clsx(styles.editor, className)}>
      {bar}
      <SidePanel className={styles.panel} aria-label={label}>
        {panel}
      </SidePanel>
      {children}
    </div>
  );
}
