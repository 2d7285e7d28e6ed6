import { memo, type ReactElement } from 'react';
import { Inked } from '../../../ui/ink/Inked';
import { loosePart, type PartSlot } from './mech/loose';
import { livery, PAINTED, PEN } from '../../../ui/ink/palette';
import { bounds } from '../../../ui/ink/shapes';

export type { PartSlot };

interface PartIconProps {
  slot: PartSlot;
  /** The part's `drawing`, or else its ID. */
  drawing: string;
  /** The team's colour: any CSS colour. */
  colour: string;
  paint?: string;
  className?: string;
}

/** Left free all round for the outline. */
const MARGIN = 2;

/** One part on its own, cropped to a square. It is decoration: put the part's name beside it. */
export const PartIcon = memo(function PartIcon({
  slot,
  drawing,
  colour,
  paint,
  className,
}: PartIconProps): ReactElement {
  const art = loosePart(slot, drawing);
  const { left, right, top, bottom } = bounds(art);
  const side = Math.max(right - left, bottom - top) + 2 * MARGIN;
  const box = [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
  return (
    <svg className={className} viewBox={box.map((edge) => edge.toFixed(1)).join(' ')} aria-hidden>
      <g style={livery(colour, paint)} {...PEN}>
        <Inked drawing={art} palette={PAINTED} />
      </g>
    </svg>
  );
});
