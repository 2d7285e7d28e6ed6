import type { ReactNode } from 'react';
import styles from './graph.module.css';
import type { Layout, Spot } from './layout';

export const NODE_HEIGHT = 48;
export const ROW_HEIGHT = 92;
/** How far a success runs to one side of a node's middle, and a failure to the other, in widths of a node. */
const APART = 0.045;
const LOOP = 0.25;
const HEAD = 7;

/** From the left, as a percentage. */
export const leftOf = (x: number, { width }: Layout): number => 50 + (100 * x) / width;

/** The ways between the nodes. Those of the `chosen` node stand out. */
export function Edges({ layout, chosen }: { layout: Layout; chosen: number }): ReactNode {
  const height = layout.rows * ROW_HEIGHT;
  const drawn = layout.routes.map(({ edge: { from, to, failure }, spots, back }) => {
    const across = ({ x, width }: Spot, aside = 0): number =>
      leftOf(x + (failure ? APART : -APART) + (back && width === 1 ? LOOP : 0) + aside, layout);
    const [first, last] = [spots[0] as Spot, spots.at(-1) as Spot];
    const foot = first.row * ROW_HEIGHT + NODE_HEIGHT;
    const steps = spots.slice(1).map((spot, place) => {
      const [before, top] = [across(spots[place] ?? spot), spot.row * ROW_HEIGHT];
      const bend = top - (ROW_HEIGHT - NODE_HEIGHT) / 2;
      const end = spot === last && !back ? top - HEAD : top;
      return `C${before} ${bend} ${across(spot)} ${bend - 4} ${across(spot)} ${end}${spot === last ? '' : `v${NODE_HEIGHT}`}`;
    });
    const dip = foot + 26;
    const start = first.row === last.row ? across(last, -LOOP / 2) : across(first);
    const line =
      first.row === last.row ? `C${start} ${dip} ${across(first)} ${dip} ${across(first)} ${foot}` : steps.join('');
    return {
      d: `M${start} ${foot}${line}`,
      head: back ? { x: `${across(first)}%`, y: foot } : { x: `${across(last)}%`, y: last.row * ROW_HEIGHT },
      tail: back ? HEAD : -HEAD,
      marks: { 'data-failure': failure, 'data-chosen': from === chosen || to === chosen },
    };
  });
  return (
    <svg className={styles.edges} width="100%" height={height} aria-hidden>
      <svg viewBox={`0 0 100 ${height}`} width="100%" height={height} preserveAspectRatio="none">
        {drawn.map(({ d, marks }, index) => (
          <path key={index} d={d} {...marks} />
        ))}
      </svg>
      {drawn.map(({ head, tail, marks }, index) => (
        <svg key={index} {...head}>
          <polygon points={`0,0 4.5,${tail} -4.5,${tail}`} {...marks} />
        </svg>
      ))}
    </svg>
  );
}
