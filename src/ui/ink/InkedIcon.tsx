import type { ReactElement } from 'react';
import type { Side } from '../../engine/core/sides';
import { TEAM_COLOURS } from '../kit/TeamName';
import { Inked } from './Inked';
import { livery, PAINTED, type Palette, PEN } from './palette';
import { bounds, type Drawing } from './shapes';

interface InkedIconProps {
  drawing: Drawing;
  side?: Side;
  paint?: string;
  palette?: Palette;
  className?: string;
}

/** Left free all round for the outline. */
const MARGIN = 2;

/** A drawing on its own, cropped to a square. It is decoration: put its name beside it. */
export function InkedIcon({ drawing, side = 0, paint, palette = PAINTED, className }: InkedIconProps): ReactElement {
  const { left, right, top, bottom } = bounds(drawing);
  const size = Math.max(right - left, bottom - top) + 2 * MARGIN;
  const box = [(left + right - size) / 2, (top + bottom - size) / 2, size, size];
  return (
    <svg className={className} viewBox={box.map((edge) => edge.toFixed(1)).join(' ')} aria-hidden>
      <g style={livery(TEAM_COLOURS[side], paint)} {...PEN}>
        <Inked drawing={drawing} palette={palette} />
      </g>
    </svg>
  );
}
