import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Square } from '../../../engine/core/square';
import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { Legible } from '../../../ui/board/Legible';
import { ConditionIcon } from '../art/ConditionIcon';
import { DRONE } from '../art/machines/orders';
import { FIGURE_SIZE, MechFigure } from '../art/MechFigure';
import { conditionsOf } from '../words/conditions';
import { standingText } from '../words/places';
import { AtSquare } from './AtSquare';
import { NamePlate } from './NamePlate';
import { Prop } from '../../../ui/ink/Prop';
import { SideShape } from './SideShape';
import styles from './token.module.css';

export interface TokenProps {
  pack: Pack;
  unit: Unit;
  /** Draws it as a ghost in this square. */
  ghostAt?: Square;
  active?: boolean;
  /** A ghost of it stands elsewhere. */
  leaving?: boolean;
  facing?: 'left' | 'right';
  /** No unit is next to it, so it may be drawn larger than its square. */
  roomy?: boolean;
  /** For a motion of the figure that leaves its base still. */
  figureClassName?: string;
}

const FEET = 17;

function Sized({ roomy, children }: { roomy?: boolean; children: ReactNode }): ReactNode {
  return roomy ? <Legible>{children}</Legible> : <g>{children}</g>;
}

export const Token = memo(function Token(props: TokenProps): ReactNode {
  const { pack, unit, ghostAt, active, leaving, facing, roomy, figureClassName } = props;
  const { side, spec } = unit;
  const look = clsx(styles.token, `side-${side}`, ghostAt !== undefined && styles.ghost, leaving && styles.leaving);
  return (
    <AtSquare square={ghostAt ?? unit.square} className={look}>
      {active && <SideShape className={styles.halo} side={side} radius={31} />}
      <SideShape className={clsx(styles.base, unit.hidden && styles.unseen)} side={side} radius={25} />
      <Sized roomy={roomy}>
        <g className={figureClassName}>
          <g
            transform={`translate(0 ${FEET}) scale(${roomy ? 0.35 : 0.275}) translate(${-FIGURE_SIZE / 2} ${-FIGURE_SIZE})`}
          >
            <MechFigure pack={pack} spec={spec} side={side} unit={unit} facing={facing} halo />
          </g>
        </g>
      </Sized>
    </AtSquare>
  );
});

/** Down the right of the square, then down its left. */
const BADGE_PLACES = ['21 5', '21 -9', '21 -23', '-21 5', '-21 -9', '7 -23'];

/** A unit's plate and conditions. They go over every token, so that no neighbour hides them. */
export const TokenLabel = memo(function TokenLabel(
  props: Pick<TokenProps, 'pack' | 'unit' | 'roomy'> & { name: string },
): ReactNode {
  const { pack, unit, name, roomy } = props;
  const conditions = conditionsOf(pack, unit);
  const kinds = [...new Set(conditions.map(({ kind }) => kind))].filter((kind) => kind !== 'drone');
  return (
    <AtSquare square={unit.square} className={clsx(styles.token, `side-${unit.side}`)}>
      <rect
        className={styles.handle}
        x={-27}
        y={-27}
        width={54}
        height={54}
        data-cell={unit.square}
        role="img"
        aria-label={`${name}, ${standingText(pack, unit)}`}
      />
      {unit.target && <path className={styles.target} d="M-29-15V-29H-15M15-29H29V-15M0-31l6-9h-12Z" />}
      <Sized roomy={roomy}>
        <NamePlate unit={unit} name={name} />
        {unit.drone && <Prop drawing={DRONE} side={unit.side} transform="translate(-17 -24) scale(.34)" halo />}
        {kinds.slice(0, BADGE_PLACES.length).map((kind, index) => (
          <g key={kind} transform={`translate(${BADGE_PLACES[index]}) scale(.85)`}>
            <ConditionIcon kind={kind} />
          </g>
        ))}
      </Sized>
    </AtSquare>
  );
});
