import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { colOf, rowOf } from '../../../engine/core/hex';
import { heightAt, terrainAt } from '../../../engine/ironsprue/board/map';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { Button } from '../../../ui/kit/Button';
import { useInput } from '../../../ui/kit/input';
import { useKeys } from '../../../ui/kit/useKeys';
import { Battlefield } from '../board/Battlefield';
import { Legend } from '../table/board/Legend';
import { TERRAIN_NAMES } from '../words/labels';
import styles from './board-pane.module.css';

interface BoardPaneProps extends ComponentProps<typeof Battlefield> {
  numbers: Numbers;
  hint: string;
  className?: string;
  onWhole: () => void;
}

/** A board in the workshop. It names the hex that is pointed at as the checks do, or else gives a hint. */
export function BoardPane({ numbers, hint, className, onWhole, tools, ...props }: BoardPaneProps): ReactNode {
  const { board, cursor: hex = null } = props;
  const keyed = useInput((input) => input === 'keys');
  useKeys({ z: onWhole });
  const buttons = (
    <>
      {tools}
      <Button onClick={onWhole}>
        Whole board <kbd>Z</kbd>
      </Button>
      <Legend numbers={numbers} />
    </>
  );
  return (
    <div className={clsx(styles.board, className)}>
      <Battlefield {...props} tools={buttons} />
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
