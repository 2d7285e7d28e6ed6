import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { colOf, type Hex, rowOf } from '../../../engine/core/hex';
import { type Board, heightAt, terrainAt } from '../../../engine/ironsprue/board/map';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { Button } from '../../../ui/kit/Button';
import { useInput } from '../../../ui/kit/input';
import { useKeys } from '../../../ui/kit/useKeys';
import { Legend } from '../table/board/Legend';
import { TERRAIN_NAMES } from '../words/labels';
import styles from './board-pane.module.css';

/** The buttons in the corner of a board in the workshop. */
export function BoardTools({ numbers, onWhole }: { numbers: Numbers; onWhole: () => void }): ReactNode {
  useKeys({ z: onWhole });
  return (
    <>
      <Button onClick={onWhole}>
        Whole board <kbd>Z</kbd>
      </Button>
      <Legend numbers={numbers} />
    </>
  );
}

interface BoardPaneProps extends ComponentProps<'div'> {
  board: Board;
  hex: Hex | null;
  hint: string;
}

/** Holds a board, and names the hex that is pointed at as the checks do, or else gives a hint. */
export function BoardPane({ board, hex, hint, className, children }: BoardPaneProps): ReactNode {
  const keyed = useInput((input) => input === 'keys');
  return (
    <div className={clsx(styles.board, className)}>
      {children}
      <p className={styles.readout} aria-live={keyed ? 'polite' : 'off'}>
        {hex === null
          ? hint
          : `Column ${colOf(hex)}, row ${rowOf(hex)} · ${TERRAIN_NAMES[terrainAt(board, hex)]} · level ${heightAt(board, hex)}`}
      </p>
    </div>
  );
}

export function SidePanel({ className, ...props }: ComponentProps<'aside'>): ReactNode {
  return <aside className={clsx(styles.panel, className)} {...props} />;
}
