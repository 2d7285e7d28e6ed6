import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { ItemIcon } from '../art/ItemIcon';
import { systemText } from '../words/items';
import { SEAT_NAMES } from '../words/labels';
import { itemName } from '../words/names';
import styles from './system-line.module.css';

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
  return (
    <span className={styles.line}>
      {(weapon ?? modules.has(id)) && <ItemIcon pack={pack} id={id} side={side} className={styles.icon} />}
      <span>
        <b>{itemName(pack, id)}</b> {tag && <mark>{tag}</mark>}
        <small className="muted">
          {weapon && `${SEAT_NAMES[weapon.seat]} · `}
          {systemText(pack, id)}
        </small>
      </span>
    </span>
  );
}
