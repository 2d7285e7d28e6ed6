import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { ItemIcon } from '../art/ItemIcon';
import { orderName } from '../words/names';
import styles from './order-hand.module.css';

/** The Orders that an Operator holds, as a row of small cards. */
export function OrderHand({ pack, side, orders }: { pack: Pack; side: Side; orders: readonly string[] }): ReactNode {
  return (
    <span className={styles.hand}>
      {orders.map((id, index) => (
        <span key={index} role="img" aria-label={orderName(pack, id)} title={orderName(pack, id)}>
          <ItemIcon pack={pack} id={id} side={side} order />
        </span>
      ))}
      {orders.length === 0 && <small className="muted">No Orders</small>}
    </span>
  );
}
