import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { orderPoints, loadoutCost } from '../../../engine/tandem/crew/legality';
import type { Order } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { OrderCard } from '../art/OrderCard';
import styles from './order-chooser.module.css';

interface OrderChooserProps {
  /** Whose they are, across from the points that are left. */
  title?: string;
  pack: Pack;
  level: number;
  side?: Side;
  /** An Order is listed once for each time that it is bought. */
  orders: readonly string[];
  onChange: (orders: string[]) => void;
}

/** T19. Every Order as a card, to buy within an Operator's points. */
export function OrderChooser({ title, pack, level, side, orders, onChange }: OrderChooserProps): ReactNode {
  const budget = orderPoints(pack, level);
  const left = budget - loadoutCost(pack, orders);
  const buy = ({ id, name, points }: Order): void => {
    if (points <= left) onChange([...orders, id]);
    else
      notify(
        `${name} costs ${counted(points, 'point')}, with ${Math.max(0, left)} left. Put an Order back first.`,
        'T19',
      );
  };
  return (
    <div className={styles.cards} role="group" aria-label="Orders">
      <div className={styles.purse}>
        {title && <h2 className="minor clip">{title}</h2>}
        <p role="status" className={left < 0 ? 'bad' : undefined}>
          <b>{Math.abs(left)}</b> {left < 0 ? `too many for ${budget} points` : `of ${budget} points left`}
        </p>
        <Button small aria-disabled={orders.length === 0} onClick={() => onChange([])}>
          Put all back
        </Button>
      </div>
      {pack.orders.map((order) => {
        const count = orders.filter((id) => id === order.id).length;
        return (
          <OrderCard key={order.id} pack={pack} order={order} side={side} count={count}>
            <span className={styles.stepper}>
              <Button
                aria-label={`Put back ${order.name}`}
                aria-disabled={count === 0}
                onClick={() => count > 0 && onChange(orders.toSpliced(orders.lastIndexOf(order.id), 1))}
              >
                −
              </Button>
              <b>{count > 0 ? `${count} taken` : 'None'}</b>
              <Button aria-label={`Take ${order.name}`} aria-disabled={order.points > left} onClick={() => buy(order)}>
                +
              </Button>
            </span>
          </OrderCard>
        );
      })}
    </div>
  );
}
