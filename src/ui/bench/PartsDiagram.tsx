import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { FIGURE_SIZE } from '../ink/limbs';
import type { Vertex } from '../ink/shapes';
import styles from './diagram.module.css';

/** The room for labels at each side of the figure. The style sheet gives them the same share of the width. */
const GUTTER = 110;
const HEIGHT = FIGURE_SIZE + 8;

interface Part {
  number: number;
  id: string;
  name: string;
  /** Where its line touches the figure. */
  spot: Vertex;
}

/** `down` is how far down the diagram its label is, from 0 to 1. */
type Callout = Part & { down: number; side: 'left' | 'right' };

/** The rearmost half of the parts are labelled on the left. Each side is in order of height, so that few lines cross. */
function calloutsOf(parts: readonly Part[]): Callout[] {
  const across = parts.toSorted((one, other) => one.spot[0] - other.spot[0]);
  const half = Math.floor(parts.length / 2);
  const column = (members: Part[], side: Callout['side']): Callout[] =>
    members
      .sort((one, other) => one.spot[1] - other.spot[1])
      .map((part, row) => ({ ...part, side, down: (row + 0.5) / members.length }));
  return [...column(across.slice(0, half), 'left'), ...column(across.slice(half), 'right')];
}

interface PartsDiagramProps {
  label: string;
  parts: readonly Part[];
  /** The machine, with the part of this ID picked out. */
  figure: (pointed: string | null) => ReactNode;
}

/** A machine, with a leader line from each part to its number and name. Pointing at one picks it out. */
export function PartsDiagram({ label, parts, figure }: PartsDiagramProps): ReactNode {
  const [pointed, setPointed] = useState<string | null>(null);
  const callouts = calloutsOf(parts);
  return (
    <figure className={styles.diagram} aria-label={label}>
      <svg viewBox={`${-GUTTER} -6 ${FIGURE_SIZE + 2 * GUTTER} ${HEIGHT}`} aria-hidden>
        <ellipse className={styles.shadow} cx={94} cy={194} rx={76} ry={6} />
        {figure(pointed)}
        {callouts.map(({ number, spot: [x, y], down, side }) => {
          const [edge, inward] = side === 'left' ? [-9, 10] : [FIGURE_SIZE + 9, -10];
          const line = `M${edge} ${down * HEIGHT - 6}h${inward}L${x} ${y}`;
          return (
            <g key={number} className={styles.leader}>
              <path d={line} />
              <path d={line} />
              <circle cx={x} cy={y} r={1.7} />
            </g>
          );
        })}
      </svg>
      {callouts.map(({ number, id, name, down, side }) => (
        <span
          key={number}
          className={clsx(styles.label, side === 'left' && styles.left)}
          style={{ top: `${down * 100}%` }}
          onPointerEnter={() => setPointed(id)}
          onPointerLeave={() => setPointed(null)}
        >
          <b>{number}</b> <span>{name}</span>
        </span>
      ))}
    </figure>
  );
}
