import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { usePlaybackOf, useTimeScale } from '../../../../store/match/hooks';
import { focusHome } from '../../../../ui/kit/focus';
import { ironsprue } from '../../files/game';
import { MechHeading } from '../panel/MechSheet';
import type { TableView } from '../tableView';
import { Call } from './Call';
import type { ShownExchange } from './exchangeAt';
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

export default function CloseUp({ view, exchange, open }: Omit<ExchangeProps, 'early'> & { open: boolean }): ReactNode {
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
