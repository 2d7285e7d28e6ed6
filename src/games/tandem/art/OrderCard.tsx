import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Order } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { orderShape, orderText } from '../words/items';
import { SPEED_NAMES } from '../words/labels';
import { ItemIcon } from './ItemIcon';
import styles from './order-card.module.css';
import { OrderShape } from './OrderShape';
import { SpeedMark } from './SpeedMark';

interface OrderCardProps {
  pack: Pack;
  order: Order;
  side?: Side;
  /** How many of it are held. */
  count?: number;
  /** In one row, without its points and its effect. */
  compact?: boolean;
  className?: string;
  /** Controls, for its foot. */
  children?: ReactNode;
}

/** It is made of spans, so that it may be the face of a button. */
export function OrderCard({ pack, order, side, count = 0, compact, className, children }: OrderCardProps): ReactNode {
  const icon = <ItemIcon className={styles.icon} pack={pack} id={order.id} side={side} order />;
  const held = count > (compact ? 1 : 0) && <span className={styles.count}>×{count}</span>;
  const facts = (
    <span className={styles.facts}>
      <b>
        <SpeedMark speed={order.speed} /> {SPEED_NAMES[order.speed]}
      </b>{' '}
      <span>Range {order.range}</span> <span>{orderShape(order)}</span>
    </span>
  );
  if (compact) {
    return (
      <span className={clsx(styles.compact, className)}>
        {icon}
        <span className={styles.words}>
          <span className={styles.name}>{order.name}</span> {facts}
        </span>
        {held}
        {children}
      </span>
    );
  }
  return (
    <span className={clsx(styles.card, count > 0 && styles.held, className)} data-testid="order-card">
      <span className={styles.head}>
        <span className={styles.name}>{order.name}</span>{' '}
        <span className={styles.points}>
          {order.points} <small>{order.points === 1 ? 'point' : 'points'}</small>
        </span>
      </span>
      <span className={clsx(styles.picture, 'daylight')}>
        {icon}
        <OrderShape className={styles.shape} order={order} />
        {held}
      </span>
      {facts}
      <span className={styles.effect}>{orderText(pack, order)}</span>
      {children && <span className={styles.foot}>{children}</span>}
    </span>
  );
}
