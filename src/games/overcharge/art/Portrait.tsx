import type { ReactNode } from 'react';
import { memoByIdentity } from '../../../engine/core/memo';
import { FIGURE_SIZE } from '../../../ui/ink/limbs';
import { bounds } from '../../../ui/ink/shapes';
import type { FigureProps } from './Assembly';
import { type Piece, piecesOf } from './machines/assemble';
import { MechFigure } from './MechFigure';
import { PilotFigure } from './PilotFigure';

/** A machine or a person, whichever it is. */
export function Figure(props: FigureProps): ReactNode {
  return props.spec.kind === 'pilot' ? <PilotFigure {...props} /> : <MechFigure {...props} />;
}

/** How far the longest barrel or the tallest mast reaches out of the figure's square. */
const overhangOf = memoByIdentity((pieces: Piece[]): number => {
  const { left, right, top } = bounds(pieces.flatMap(({ drawing }) => drawing));
  return Math.ceil(Math.max(4, -left, right - FIGURE_SIZE, -top / 2)) + 4;
});

/** A figure on its own, as wide as its container. It is decoration: put its name beside it. */
export function Portrait({ className, ...figure }: FigureProps & { className?: string }): ReactNode {
  const room = overhangOf(piecesOf(figure.pack, figure.spec));
  const size = FIGURE_SIZE + 2 * room;
  return (
    <svg className={className} viewBox={`${-room} ${4 - 2 * room} ${size} ${size}`} aria-hidden>
      <Figure {...figure} />
    </svg>
  );
}
