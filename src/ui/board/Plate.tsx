import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import styles from './plate.module.css';

export const PLATE_WIDTH = 52;
const MOST_LETTERS = 11;
/** More cells than this could not be told apart. */
const MOST_CELLS = 16;

interface BarProps {
  y: number;
  left: number;
  full: number;
  height?: number;
  /** Room left at its start. */
  x?: number;
  className?: string;
}

/** A gauge across a plate, with a cell for each point. */
export function Bar({ y, left, full, height = 4, x = 0, className }: BarProps): ReactNode {
  const width = PLATE_WIDTH - x;
  const cells = full > MOST_CELLS ? 0 : full;
  const ticks = Array.from(
    { length: cells },
    (_, cell) => `M${(x + (cell * width) / cells).toFixed(1)} ${y}v${height}`,
  );
  return (
    <>
      <rect className={styles.empty} x={x} y={y} width={width} height={height} />
      <rect className={className} x={x} y={y} width={(width * Math.max(0, left)) / Math.max(1, full)} height={height} />
      <path className={styles.ticks} d={`M${x} ${y}h${width}v${height}H${x}Z${ticks.join('')}`} />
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

/** A token's name, 12 high, in its side's colour and shape. `children` are placed from its top left corner. */
export function Plate(props: { side: Side; name: string; y: number; children?: ReactNode }): ReactNode {
  const { side, name, y, children } = props;
  const squeezed = name.length > 8 ? PLATE_WIDTH - 6 : undefined;
  return (
    <g transform={`translate(${-PLATE_WIDTH / 2} ${y})`} aria-hidden>
      <rect
        className={clsx(styles.plate, side === 1 && styles.second)}
        width={PLATE_WIDTH}
        height={12}
        rx={side === 0 ? 6 : 0}
      />
      <text className={styles.name} x={PLATE_WIDTH / 2} y={10} textLength={squeezed} lengthAdjust="spacingAndGlyphs">
        {shortened(name)}
      </text>
      {children}
    </g>
  );
}
