import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { lostParts, reactorCap } from '../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../engine/ironsprue/model/state';
import type { Scene } from '../../../engine/ironsprue/scene';
import { SHORT_PART_NAMES } from '../words/labels';
import { statesOf } from '../words/states';
import { lookOf, wearOf } from '../art/look';
import { FIGURE_SIZE, MechFigure } from '../art/MechFigure';
import { StateIcon } from '../art/StateIcon';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { centreOf } from './layout';
import { Legible } from '../../../ui/board/Legible';
import styles from './token.module.css';

export interface TokenProps {
  mech: Mech;
  /** Draws it as a ghost in this hex. */
  ghostAt?: Hex;
  active?: boolean;
  leaving?: boolean;
  /** Another mech stands next to it, so it steps this far off its base, as a CSS `translate`. */
  shift?: string;
  /** For a motion of the figure that leaves its base still. */
  figureClassName?: string;
}

const SCALE = 0.345;
const WIDTH = 52;
const FEET = 19;

function Base({ side, size, look }: { side: number; size: number; look?: string }): ReactNode {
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
      <rect className={styles.plate} width={WIDTH} height={14} rx={mech.side === 0 ? 7 : 0} />
      <text x={WIDTH / 2} y={11.5} textLength={name.length > 7 ? WIDTH - 8 : undefined} lengthAdjust="spacingAndGlyphs">
        {name.length > 12 ? `${name.slice(0, 11)}…` : name}
      </text>
      <rect className={styles.gauge} y={14} width={WIDTH} height={3.5} />
      <rect
        className={clsx(styles.gauge, styles.core)}
        y={14}
        width={(WIDTH * mech.durability.core) / parts.core.durability}
        height={3.5}
      />
      {Array.from({ length: cells }, (_, cell) => (
        <rect
          key={cell}
          className={clsx(styles.gauge, cell < mech.heat && (cell < cap ? styles.hot : styles.over))}
          x={(cell * WIDTH) / cells}
          y={17.5}
          width={WIDTH / cells}
          height={5}
        />
      ))}
    </g>
  );
}

type PlacedProps = Pick<TokenProps, 'shift'> & { hex: Hex; look: string; base?: ReactNode; children: ReactNode };

function Placed({ hex, look, shift, base, children }: PlacedProps): ReactNode {
  const { x, y } = centreOf(hex);
  return (
    <g className={clsx(styles.token, look)} style={{ translate: `${x}px ${y}px` }}>
      <Legible className={clsx(shift && styles.crowded)}>
        {base}
        <g className={styles.token} style={{ translate: shift }}>
          {children}
        </g>
      </Legible>
    </g>
  );
}

export const Token = memo(function Token(props: TokenProps): ReactNode {
  const { mech, ghostAt, active, leaving, shift, figureClassName } = props;
  const wreck = mech.status === 'destroyed';
  const pose = mech.prone || wreck ? 'rotate(-70) translate(0 32)' : `translate(0 ${FEET})`;
  const look = clsx(`side-${mech.side}`, ghostAt !== undefined && styles.ghost, (leaving || wreck) && styles.leaving);
  const base = (
    <>
      {active && <Base side={mech.side} size={33} look={styles.glow} />}
      {!wreck && <Base side={mech.side} size={26} look={styles.base} />}
    </>
  );
  return (
    <Placed hex={ghostAt ?? mech.hex} look={look} shift={shift} base={base}>
      <g
        className={figureClassName}
        transform={`${pose} scale(${SCALE}) translate(${-FIGURE_SIZE / 2} ${-FIGURE_SIZE})`}
      >
        <MechFigure look={lookOf(mech.spec)} colour={TEAM_COLOURS[mech.side]} wear={wearOf(mech)} lostAs="gone" halo />
      </g>
    </Placed>
  );
});

type LabelProps = Pick<TokenProps, 'mech' | 'shift'> & { scene: Scene };

/** A standing mech's plate and states. They go over every token, so that no neighbour hides them. */
export const TokenLabel = memo(function TokenLabel({ scene, mech, shift }: LabelProps): ReactNode {
  const states = statesOf(scene, mech);
  const losses = lostParts(mech).map((part) => SHORT_PART_NAMES[part]);
  const facts = [...losses.map((part) => `no ${part}`), `${mech.heat} Heat`, ...states.map(({ label }) => label)];
  // Under the plate, the losses would lie on a neighbour and be read as its own. Over it, they push the states up.
  // A list of them would reach the neighbours too, so it is only a count.
  const raised = shift && losses.length > 0;
  const handle = (
    <rect
      className={styles.handle}
      x={-17}
      y={shift ? -26 : -44}
      width={34}
      height={shift ? 52 : 82}
      data-cell={mech.hex}
      role="img"
      aria-label={[mech.spec.name, ...facts].join(', ')}
    />
  );
  return (
    <Placed hex={mech.hex} look={`side-${mech.side}`} shift={shift} base={handle}>
      {shift && <rect className={styles.handle} x={-12} y={-44} width={24} height={78} data-cell={mech.hex} />}
      <Plate mech={mech} />
      {losses.length > 0 && (
        <text className={styles.losses} y={FEET + (raised ? -5 : 32)}>
          {shift && losses.length > 1 ? `${losses.length} lost` : `no ${losses.join(', ')}`}
        </text>
      )}
      {[...new Set(states.map(({ kind }) => kind))].map((kind, index) => (
        <g key={kind} transform={`translate(${index < 4 ? 23 : -23} ${(raised ? -5 : 7) - (index % 4) * 16})`}>
          <StateIcon kind={kind} />
        </g>
      ))}
    </Placed>
  );
});
