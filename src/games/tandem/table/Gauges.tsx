import type { ReactNode } from 'react';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import { HeatGauge } from '../../../ui/table/HeatGauge';
import styles from './gauges.module.css';

/** Past this a cell would be too narrow to see, and each stands for more than one point. */
const MOST_CELLS = 24;

function Cells({ left, spending = 0, full }: { left: number; spending?: number; full: number }): ReactNode {
  const cells = (points: number): number => Math.ceil(points * Math.min(1, MOST_CELLS / full));
  return <HeatGauge heat={cells(left - spending)} after={cells(left)} cap={cells(full)} />;
}

/** T18. Of an enemy that has not been Scanned, only whether it is under half. */
export function Metal({ unit }: { unit: Unit }): ReactNode {
  if (unit.veil.block)
    return (
      <p>
        Metal <b>{unit.status === 'destroyed' ? 'gone' : unit.underHalf ? 'under half' : 'half or more'}</b>
      </p>
    );
  return (
    <p className={styles.metal}>
      Metal{' '}
      <b>
        {metalLeft(unit)} of {unit.spec.metal}
      </b>
      <Cells left={metalLeft(unit)} full={unit.spec.metal} />
    </p>
  );
}

/** What a plan would spend is paler. */
export function Heat({ unit, spending }: { unit: Unit; spending?: number }): ReactNode {
  return (
    !unit.veil.block && (
      <p>
        Heat{' '}
        <b>
          {heatLeft(unit)} of {unit.spec.heat}
        </b>
        <Cells left={heatLeft(unit)} spending={spending} full={unit.spec.heat} />
      </p>
    )
  );
}
