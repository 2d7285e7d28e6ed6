import type { ReactNode } from 'react';
import { SidePanel } from './BoardPane';
import styles from './maps.module.css';

/** The map editor's layout. `children` is the board. */
export function MapPage({ bar, panel, children }: Record<'bar' | 'panel' | 'children', ReactNode>): ReactNode {
  return (
    <div className={styles.editor}>
      {bar}
      <SidePanel className={styles.panel} aria-label="Tools and checks">
        {panel}
      </SidePanel>
      {children}
    </div>
  );
}
