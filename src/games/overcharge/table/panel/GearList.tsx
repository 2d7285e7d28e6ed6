import clsx from 'clsx';
import type { ReactNode } from 'react';
import { gearRefusal } from '../../../../engine/overcharge/attack/weapons';
import type { Gear, Unit } from '../../../../engine/overcharge/model/unit';
import { gearItem } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { ItemIcon } from '../../art/ItemIcon';
import { itemText } from '../../words/items';
import styles from './panel.module.css';

const STATES: Record<string, string> = {
  destroyed: 'destroyed',
  thrown: 'thrown',
  spent: 'used up',
  unloaded: 'needs a reload',
};

function GearLine({ pack, unit, gear }: { pack: Pack; unit: Unit; gear: Gear }): ReactNode {
  const item = gearItem(pack, gear.item);
  const limited = 'limited' in item ? item.limited : undefined;
  const fault = STATES[gearRefusal(gear, limited)?.code ?? ''];
  return (
    <li className={clsx('row', gear.destroyed && styles.lost)}>
      <ItemIcon pack={pack} id={item.id} side={unit.side} className={styles.icon} />
      <p>
        <b>{item.name}</b>
        {fault ? <b className="bad">, {fault}</b> : limited && `, ${limited - gear.spent} left`}.{' '}
        <span className="muted">{itemText(pack, item.id)}</span>
      </p>
    </li>
  );
}

/** Its weapons and systems, with those that it has lost. */
export function GearList({ pack, unit }: { pack: Pack; unit: Unit }): ReactNode {
  return (
    unit.gear.length > 0 && (
      <ul className={clsx(styles.gear, 'plain-list')} aria-label="Gear">
        {unit.gear.map((gear, slot) => (
          <GearLine key={slot} pack={pack} unit={unit} gear={gear} />
        ))}
      </ul>
    )
  );
}
