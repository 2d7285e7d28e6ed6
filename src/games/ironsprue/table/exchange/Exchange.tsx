import { type ReactNode, useMemo, useState } from 'react';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { ironsprue } from '../../files/game';
import type { TableView } from '../tableView';
import { exchangeAt } from './exchangeAt';
import { CloseUp, useMeleeViewsAhead } from './meleeViews';
import styles from './exchange.module.css';

/** F11. The board, and over it, during an exchange, the two mechs face to face. A Push or a Throw needs the board. */
export function Exchange({ view, children }: { view: TableView; children: ReactNode }): ReactNode {
  const { shown, events, cursor } = usePlaybackOf(ironsprue);
  const exchange = useMemo(() => exchangeAt(shown, events, cursor), [shown, events, cursor]);
  const [putAway, setPutAway] = useState<number>();
  useMeleeViewsAhead(view);
  const offered = exchange !== null && view.decision?.kind !== 'hold';
  const open = offered && putAway !== exchange.began;
  return (
    <div className={styles.holder}>
      {exchange && <CloseUp view={view} exchange={exchange} open={open} />}
      <div className={styles.board} inert={open}>
        {children}
      </div>
      {offered && (
        <Button small className={styles.toggle} onClick={() => setPutAway(open ? exchange.began : undefined)}>
          {open ? 'Board' : 'Back to the melee'}
        </Button>
      )}
    </div>
  );
}
