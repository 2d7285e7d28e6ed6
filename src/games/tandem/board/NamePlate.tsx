import type { ReactNode } from 'react';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import styles from './token.module.css';

const WIDTH = 52;
const MOST_LETTERS = 11;
/** More cells than this could not be told apart. */
const MOST_CELLS = 16;

interface BarProps {
  y: number;
  left: number;
  full: number;
  className?: string;
}

function Bar({ y, left, full, className }: BarProps): ReactNode {
  const cells = full > MOST_CELLS ? 0 : full;
  const ticks = Array.from({ length: cells }, (_, cell) => `M${((cell * WIDTH) / cells).toFixed(1)} ${y}v4`);
  return (
    <>
      <rect className={styles.empty} y={y} width={WIDTH} height={4} />
      <rect className={className} y={y} width={(WIDTH * Math.max(0, left)) / full} height={4} />
      <path className={styles.ticks} d={`M0 ${y}h${WIDTH}v4H0Z${ticks.join('')}`} />
    </>
  );
}

/** A long name keeps its last letters, which tell namesakes apart. */
function shortened(name: string): string {
  const letters = Array.from(name);
  if (letters.length <= MOST_LETTERS) return name;
  const number = / \d+$/.exec(name)?.[0] ?? '';
  return `${letters.slice(0, MOST_LETTERS - 1 - number.length).join('')}…${number}`;
}

/** The name, over the Metal and the Heat that are left. A veiled enemy shows only whether it is under half (T18). */
export function NamePlate({ unit, name }: { unit: Unit; name: string }): ReactNode {
  const squeezed = name.length > 8 ? WIDTH - 6 : undefined;
  return (
    <g transform={`translate(${-WIDTH / 2} 11)`} aria-hidden>
      <rect className={styles.plate} width={WIDTH} height={12} rx={unit.side === 0 ? 6 : 0} />
      <text className={styles.name} x={WIDTH / 2} y={10} textLength={squeezed} lengthAdjust="spacingAndGlyphs">
        {shortened(name)}
      </text>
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
    </g>
  );
}
