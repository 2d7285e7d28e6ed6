import type { ReactNode } from 'react';
import type { Cell } from '../../board/geometry';
import { Region } from '../../board/Region';
import styles from './board-pane.module.css';

/** The cells under the brush, and the twins that it would also paint. */
export function BrushMark({ cells, twins }: Record<'cells' | 'twins', readonly Cell[]>): ReactNode {
  return (
    <>
      <Region cells={cells} className={styles.brush} />
      <Region cells={twins} className={styles.twin} />
    </>
  );
}
