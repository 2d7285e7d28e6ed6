import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/tandem/pack/pack';

export function ItemIcon({
  className,
}: {
  pack: Pack;
  id: string;
  order?: boolean;
  side?: Side;
  className?: string;
}): ReactNode {
  return <svg className={className} viewBox="0 0 64 64" aria-hidden />;
}
