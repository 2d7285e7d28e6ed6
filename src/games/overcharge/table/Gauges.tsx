import type { ReactNode } from 'react';
import { hpLeft, isMech, type Unit } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { heatCapOf } from '../../../engine/overcharge/unit/stats';
import { HeatGauge } from '../../../ui/table/HeatGauge';
import styles from './gauges.module.css';

/** Past this a cell stands for more than one point. */
const MOST_CELLS = 26;

/** A number, and what a plan would make it. */
export const Change = ({ from, to = from }: { from: number; to?: number }): ReactNode =>
  to === from ? from : `${from} → ${to}`;

export function Hp({ unit }: { unit: Unit }): ReactNode {
  const [left, full] = [hpLeft(unit), unit.spec.hp];
  const scale = Math.min(1, MOST_CELLS / full);
  return (
    <p className={styles.hp}>
      HP <b>{`${left} of ${full}`}</b>
      <HeatGauge heat={Math.ceil(left * scale)} cap={Math.ceil(full * scale)} />
    </p>
  );
}

/** O17. What a plan would add or remove is paler. */
export function Heat({ scene, unit, after = unit.heat }: { scene: Scene; unit: Unit; after?: number }): ReactNode {
  const cap = heatCapOf(scene, unit);
  return (
    isMech(unit) && (
      <p>
        Heat{' '}
        <b className={after > cap ? 'bad' : undefined}>
          <Change from={unit.heat} to={after} /> of {cap}
        </b>
        <HeatGauge heat={Math.min(unit.heat, after)} after={Math.max(unit.heat, after)} cap={cap} />
      </p>
    )
  );
}

interface ApProps {
  /** Those left once the plan is paid for, and those that it would spend. */
  left: number;
  spending: number;
  /** O5. Those that Reactions have taken from this turn. */
  owed: number;
  full: number;
  /** O26. The last is Overcharge's. */
  overcharged?: boolean;
}

export function ApPips({ left, spending, owed, full, overcharged }: ApProps): ReactNode {
  const count = Math.max(full, left + spending + owed);
  const kindOf = (pip: number): string =>
    pip < left ? 'left' : pip < left + spending ? 'spending' : pip >= count - owed ? 'owed' : 'spent';
  return (
    <span className={styles.pips} aria-hidden>
      {Array.from({ length: count }, (_, pip) => (
        <i
          key={pip}
          data-pip={kindOf(pip)}
          className={overcharged && pip === left + spending - 1 ? styles.hot : undefined}
        />
      ))}
    </span>
  );
}
