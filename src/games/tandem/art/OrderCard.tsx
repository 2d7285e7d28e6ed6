import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Order } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';

interface OrderCardProps {
  pack: Pack;
  order: Order;
  side?: Side;
  count?: number;
  compact?: boolean;
  className?: string;
  children?: ReactNode;
}

export function OrderCard({ order, className, children }: OrderCardProps): ReactNode {
  return (
    <span className={className}>
      {order.name}
      {children}
    </span>
  );
}
