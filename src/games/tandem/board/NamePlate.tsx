import type { ReactNode } from 'react';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import { Bar, Plate, PLATE_WIDTH as WIDTH } from '../../../ui/board/Plate';
import styles from './token.module.css';

/** The name, over the Metal and the Heat that are left. A veiled enemy shows only whether it is under half (T18). */
export function NamePlate({ unit, name }: { unit: Unit; name: string }): ReactNode {
  return (
    <Plate side={unit.side} name={name} y={11}>
      {unit.veil.block ? (
        <>
          <rect className={unit.underHalf ? styles.wounded : styles.veiled} y={12} width={WIDTH} height={9} />
          <text className={unit.underHalf ? styles.warning : styles.unknown} x={WIDTH / 2} y={20}>
            {unit.underHalf ? 'under half' : '? ? ?'}
          </text>
        </>
      ) : (
        <>
          <Bar
            y={12}
            left={metalLeft(unit)}
            full={unit.spec.metal}
            className={unit.underHalf ? styles.wounded : styles.metal}
          />
          {unit.spec.seats.length > 0 && (
            <Bar y={16} left={heatLeft(unit)} full={unit.spec.heat} className={styles.heat} />
          )}
        </>
      )}
    </Plate>
  );
}
