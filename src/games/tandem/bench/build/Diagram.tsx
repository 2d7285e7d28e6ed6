import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { FIGURE_SIZE, MechFigure } from '../../art/MechFigure';
import { itemName } from '../../words/names';
import { calloutsOf } from './callouts';
import styles from './diagram.module.css';

/** The room for labels at each side of the figure. The style sheet gives them the same share of the width. */
const GUTTER = 110;
const HEIGHT = FIGURE_SIZE + 8;

/** The mech, with a leader line from each weapon and module to its number and name. Pointing at one picks it out. */
export function Diagram({ pack, spec }: { pack: Pack; spec: Spec }): ReactNode {
  const [pointed, setPointed] = useState<string | null>(null);
  const callouts = calloutsOf(pack, spec);
  return (
    <figure className={styles.diagram} aria-label={`The ${spec.name} and its parts`}>
      <svg viewBox={`${-GUTTER} -6 ${FIGURE_SIZE + 2 * GUTTER} ${HEIGHT}`} aria-hidden>
        <ellipse className={styles.shadow} cx={94} cy={194} rx={76} ry={6} />
        <MechFigure pack={pack} spec={spec} side={0} highlight={pointed} />
        {callouts.map(({ system, spot: [x, y], down, side }) => {
          const [edge, inward] = side === 'left' ? [-9, 10] : [FIGURE_SIZE + 9, -10];
          const line = `M${edge} ${down * HEIGHT - 6}h${inward}L${x} ${y}`;
          return (
            <g key={system} className={styles.leader}>
              <path d={line} />
              <path d={line} />
              <circle cx={x} cy={y} r={1.7} />
            </g>
          );
        })}
      </svg>
      {callouts.map(({ system, down, side }) => {
        const id = spec.systems[system] ?? '';
        return (
          <span
            key={system}
            className={clsx(styles.label, side === 'left' && styles.left)}
            style={{ top: `${down * 100}%` }}
            onPointerEnter={() => setPointed(id)}
            onPointerLeave={() => setPointed(null)}
          >
            <b>{system + 1}</b> <span>{itemName(pack, id)}</span>
          </span>
        );
      })}
    </figure>
  );
}
