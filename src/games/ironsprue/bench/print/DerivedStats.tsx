import type { ReactNode } from 'react';
import { weightLimit } from '../../../../engine/ironsprue/build/assemble';
import { canJump, eDef, evasion, hull, reactorCap, sensors, speed } from '../../../../engine/ironsprue/mech/stats';
import { numeral } from '../../../../saves/words';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';

/** C8, C1, B3. */
export function DerivedStats({ scene, mech }: SheetSubject): ReactNode {
  const stats: [name: string, value: number, note?: string][] = [
    ['Speed', speed(mech, scene.pack.numbers), canJump(mech) ? 'Jump' : undefined],
    ['Evasion', evasion(mech)],
    ['Sensors', sensors(mech)],
    ['E-Def', eDef(mech)],
    ['Reactor Cap', reactorCap(mech)],
    ['Hull', hull(mech)],
    ['Weight', mech.spec.weight, `of ${weightLimit(mech.spec)}`],
  ];
  return (
    <dl className={styles.stats} data-testid="record-stats">
      {stats.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {numeral(value)}
            {note && <small> {note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
