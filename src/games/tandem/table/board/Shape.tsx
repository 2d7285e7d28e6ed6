import clsx from 'clsx';
import type { ReactNode } from 'react';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { Legible } from '../../../../ui/board/Legible';
import { Region } from '../../../../ui/board/Region';
import { squareOutline } from '../../../../ui/board/squareGeometry';
import { AtSquare } from '../../board/AtSquare';
import { isShape } from '../draft/aiming';
import type { Draft } from '../draft/draft';
import styles from './shape.module.css';
import { areaIn, handleOf, rangeOf } from './shapes';

const CROSS = 'M-11 0H11M0-11V11M-7-4l-4 4l4 4M7-4l4 4l-4 4M-4-7l4-4l4 4M-4 7l4 4l4-4';
const TURN = 'M8.5 3A9 9 0 1 1 7-5.6M8-11v6h-6';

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

function Knob({ square, path }: { square: number; path: string }): ReactNode {
  return (
    <AtSquare square={square} className={styles.knob}>
      <Legible>
        <circle r={17} />
        <path d={path} />
      </Legible>
    </AtSquare>
  );
}

/** Show that a shape can be dragged, and a line turned. They go over the tokens, but hide none. */
export function Knobs({ draft }: { draft: Draft }): ReactNode {
  const { area, choice, scene } = draft;
  if (!area || !isShape(choice)) return null;
  const handle = handleOf(draft);
  return (
    <g aria-hidden>
      {!unitAt(scene.state, area.square) && <Knob square={area.square} path={CROSS} />}
      {handle !== undefined && <Knob square={handle} path={TURN} />}
    </g>
  );
}
