import { memo, type ReactNode } from 'react';
import type { Hex } from '../../engine/board/hex';
import { reactorCap } from '../../engine/mech/stats';
import type { Mech } from '../../engine/model/state';
import type { Scene } from '../../engine/scene';
import { statesOf } from '../../report/states';
import { lookOf, wearOf } from '../art/look';
import { FIGURE_SIZE, MechFigure } from '../art/MechFigure';
import { StateIcon } from '../art/StateIcon';
import { TEAM_COLOURS } from '../kit/TeamName';
import { centreOf } from './layout';

interface TokenProps {
  scene: Scene;
  mech: Mech;
  /** Draws it as a ghost in this hex. */
  ghostAt?: Hex;
  active?: boolean;
  leaving?: boolean;
}

const SCALE = 0.39;
const WIDTH = 56;
const FEET = 19;

function Base({ side, size, look }: { side: number; size: number; look: string }): ReactNode {
  return side === 0 ? (
    <circle className={look} r={size} />
  ) : (
    <rect className={look} x={2 - size} y={2 - size} width={2 * size - 4} height={2 * size - 4} rx={3} />
  );
}

/** The name, over a bar for the Core and a cell for each point of Reactor Cap. */
function Plate({ mech }: { mech: Mech }): ReactNode {
  const { name, parts } = mech.spec;
  const cap = reactorCap(mech);
  const cells = Math.max(1, cap, mech.heat);
  return (
    <g transform={`translate(${-WIDTH / 2} ${FEET - 2})`}>
      <rect className="plate" width={WIDTH} height={14} rx={2} />
      <text x={WIDTH / 2} y={11.5} textLength={name.length > 7 ? WIDTH - 6 : undefined} lengthAdjust="spacingAndGlyphs">
        {name.length > 12 ? `${name.slice(0, 11)}…` : name}
      </text>
      <rect className="gauge" y={14} width={WIDTH} height={3.5} />
      <rect className="gauge core" y={14} width={(WIDTH * mech.durability.core) / parts.core.durability} height={3.5} />
      {Array.from({ length: cells }, (_, cell) => (
        <rect
          key={cell}
          className={`gauge ${cell >= mech.heat ? '' : cell < cap ? 'hot' : 'over'}`}
          x={(cell * WIDTH) / cells}
          y={17.5}
          width={WIDTH / cells}
          height={5}
        />
      ))}
    </g>
  );
}

export const Token = memo(function Token({ scene, mech, ghostAt, active, leaving }: TokenProps): ReactNode {
  const { x, y } = centreOf(ghostAt ?? mech.hex);
  const wreck = mech.status === 'destroyed';
  const solid = !wreck && ghostAt === undefined;
  const states = solid ? statesOf(scene, mech) : [];
  const classes = ['token', `side-${mech.side}`, ghostAt !== undefined && 'ghost', (leaving || wreck) && 'leaving'];
  const label = [mech.spec.name, wreck ? 'destroyed' : `${mech.heat} Heat`, ...states.map((state) => state.label)].join(
    ', ',
  );
  return (
    <g
      className={classes.filter(Boolean).join(' ')}
      style={{ translate: `${x}px ${y}px` }}
      role="img"
      aria-label={label}
      data-mech={solid ? mech.id : undefined}
    >
      <g className="legible">
        {active && <Base side={mech.side} size={33} look="glow" />}
        {!wreck && <Base side={mech.side} size={26} look="base" />}
        <g
          transform={`rotate(${mech.prone || wreck ? -70 : 0}) translate(0 ${mech.prone || wreck ? 32 : FEET}) scale(${SCALE}) translate(${-FIGURE_SIZE / 2} ${-FIGURE_SIZE})`}
        >
          <MechFigure
            look={lookOf(mech.spec)}
            colour={TEAM_COLOURS[mech.side]}
            wear={wearOf(mech)}
            lostAs="gone"
            halo
          />
        </g>
        {solid && <Plate mech={mech} />}
        {[...new Set(states.map(({ kind }) => kind))].map((kind, index) => (
          <g key={kind} transform={`translate(${index < 4 ? 33 : -33} ${6 - (index % 4) * 17})`}>
            <StateIcon kind={kind} />
          </g>
        ))}
      </g>
    </g>
  );
});
