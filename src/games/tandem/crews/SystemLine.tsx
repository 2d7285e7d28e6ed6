import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { GearLine } from '../../../ui/fitting/GearLine';
import { ItemIcon } from '../art/ItemIcon';
import { systemText } from '../words/items';
import { SEAT_NAMES } from '../words/labels';
import { itemName } from '../words/names';

interface SystemLineProps {
  pack: Pack;
  id: string;
  side: Side;
  /** A word or two beside its name, such as where it comes from. */
  tag?: string;
}

/** A weapon or a module: its drawing, its name and what it does. */
export function SystemLine({ pack, id, side, tag }: SystemLineProps): ReactNode {
  const { weapons, modules } = indexOf(pack);
  const weapon = weapons.get(id);
  const icon = (weapon ?? modules.has(id)) && <ItemIcon pack={pack} id={id} side={side} />;
  return (
    <GearLine icon={icon} name={itemName(pack, id)} tag={tag}>
      {weapon && `${SEAT_NAMES[weapon.seat]} · `}
      {systemText(pack, id)}
    </GearLine>
  );
}
