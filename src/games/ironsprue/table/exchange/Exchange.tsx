import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { usePlaybackOf, useTimeScale } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { focusHome } from '../../../../ui/kit/focus';
import { ironsprue } from '../../files/game';
import { MechHeading } from '../panel/MechSheet';
import type { TableView } from '../tableView';
import { Call } from './Call';
import { exchangeAt, type ShownExchange } from './exchangeAt';
import { Figure } from './Figure';
import { Parts } from './Parts';
import { Pool } from './Pool';
import { useChoosing } from './useChoosing';
import styles from './exchange.module.css';

/** What each piece of the close-up is handed. `early` is from `useChoosing`. */
export interface ExchangeProps {
  view: TableView;
  exchange: ShownExchange;
  early: boolean;
}

function CloseUp({ view, exchange, open }: Omit<ExchangeProps, 'early'> & { open: boolean }): ReactNode {
  const { scene, decision } = view;
  const { settled, cursor, replaying } = usePlaybackOf(ironsprue);
  const pace = useTimeScale();
  const { handlers, early } = useChoosing(view);
  const shared = { view, exchange, early };
  const mechs = exchange.frame.fighters.map(({ mech }) => mechOf(scene.state, mech)).sort((a, b) => a.side - b.side);
  useEffect(() => {
    if (document.activeElement?.matches('body, [data-stage] *')) focusHome();
  }, [open]);
  return (
    <section
      className={clsx(styles.closeUp, decision?.kind === 'hold' && styles.lingering)}
      style={{ '--pace': settled < cursor ? pace : 0 } as CSSProperties}
      aria-label="Melee"
      inert={!open}
      tabIndex={-1}
      data-exchange={open || undefined}
      data-home={(open && !replaying) || undefined}
      {...(open && !replaying && handlers)}
    >
      <h2 className="unseen-words">Melee</h2>
      {mechs.map((mech) => (
        <div key={mech.id} className={clsx(styles.fighter, `side-${mech.side}`)}>
          <MechHeading tight scene={scene} mech={mech} />
          <div
            className={styles.body}
            data-offered={(decision?.kind === 'strike' && decision.mech !== mech.id) || undefined}
          >
            <Figure {...shared} mech={mech} />
            <Parts {...shared} mech={mech} />
          </div>
          <Pool {...shared} mech={mech} />
        </div>
      ))}
      <Call {...shared} />
    </section>
  );
}

/** F11. The board, and over it, during an exchange, the two mechs face to face. A Push or a Throw needs the board. */
export function Exchange({ view, children }: { view: TableView; children: ReactNode }): ReactNode {
  const { shown, events, cursor } = usePlaybackOf(ironsprue);
  const exchange = useMemo(() => exchangeAt(shown, events, cursor), [shown, events, cursor]);
  const [putAway, setPutAway] = useState<number>();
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
