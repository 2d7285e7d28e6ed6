import { memo, type ReactNode } from 'react';
import { memoByIdentity } from '../../../engine/core/memo';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { InkedIcon } from '../../../ui/ink/InkedIcon';
import { type Drawing, place } from '../../../ui/ink/shapes';
import { orderArt, systemArt } from './machines/lookup';

interface ItemIconProps {
  pack: Pack;
  id: string;
  /** The ID is an Order's, and not a weapon's or a module's. */
  order?: boolean;
  side?: Side;
  className?: string;
}

const tilted = memoByIdentity((drawing: Drawing) => place(drawing, { turn: -30 }));

/** A weapon, a module or an Order on its own. A weapon is tilted, to fill its square. */
export const ItemIcon = memo(function ItemIcon({ pack, id, order, side, className }: ItemIconProps): ReactNode {
  const system = order ? null : systemArt(pack, id);
  const drawing = order ? orderArt(pack, id) : system?.drawing;
  const isWeapon = system !== null && 'seat' in system;
  return drawing && <InkedIcon drawing={isWeapon ? tilted(drawing) : drawing} side={side} className={className} />;
});
