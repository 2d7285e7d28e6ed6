import clsx from 'clsx';
import type { ReactNode } from 'react';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { Knob } from '../../../../ui/board/Knob';
import { Region } from '../../../../ui/board/Region';
import { squareOutline } from '../../../../ui/board/squareGeometry';
import { isShape } from '../draft/aiming';
import type { Draft } from '../draft/draft';
import styles from './shape.module.css';
import { areaIn, handleOf, rangeOf } from './shapes';

/** The squares that an Order or a blast would cover, and how far it may be sent. It goes under the tokens. */
export function Shape({ draft, fixed }: { draft: Draft; fixed: boolean }): ReactNode {
  const { area, refusal } = draft;
  if (!area) return null;
  const effect = areaIn(draft)?.effect;
  const outline = squareOutline(area.squares, 2);
  const look = clsx(styles.shape, effect && styles[effect], refusal && styles.refused, !fixed && styles.loose);
  return (
    <>
      <Region cells={rangeOf(draft)} className={styles.range} />
      <g className={look} data-testid="shape" data-square={area.square} data-heading={area.heading}>
        <path className={styles.edge} d={outline} />
        <path d={outline} />
      </g>
    </>
  );
}

/** Show that a shape can be dragged, and a line turned. They go over the tokens, but hide none. */
export function Knobs({ draft }: { draft: Draft }): ReactNode {
  const { area, choice, scene } = draft;
  if (!area || !isShape(choice)) return null;
  const handle = handleOf(draft);
  return (
    <g aria-hidden>
      {!unitAt(scene.state, area.square) && <Knob cell={area.square} does="shift" />}
      {handle !== undefined && <Knob cell={handle} does="turn" />}
    </g>
  );
}
