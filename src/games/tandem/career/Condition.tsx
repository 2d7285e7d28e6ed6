import type { ReactNode } from 'react';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import { Gauge } from '../../../ui/kit/Gauge';
import styles from './condition.module.css';

/** What a crew's mech has left. */
export function Condition({ unit }: { unit: Unit }): ReactNode {
  if (unit.status === 'destroyed') return <p className="bad">Destroyed. The Pilot ejected safely.</p>;
  const rows = [
    ['Metal', metalLeft(unit), unit.spec.metal],
    ['Heat', heatLeft(unit), unit.spec.heat],
  ] as const;
  return rows.map(([name, left, full]) => (
    <p key={name} className={styles.row}>
      {name} <Gauge value={left} limit={full} />
      <span>
        <b>{left}</b> of {full}
      </span>
    </p>
  ));
}
