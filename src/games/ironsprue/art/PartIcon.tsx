import { memo, type ReactElement } from 'react';
import { Inked } from '../../../ui/ink/Inked';
import { loosePart, type PartSlot } from './mech/loose';
import { livery, PAINTED, PEN } from '../../../ui/ink/palette';
import { bounds } from '../../../ui/ink/shapes';
import type { Side } from '../../../engine/core/sides';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';

/** The kind of drawing for each name of a part's place: a build's slot, a hit location or a pack's list. */
const KINDS = {
  chassis: 'chassis',
  core: 'chassis',
  head: 'head',
  heads: 'head',
  rightArm: 'arm',
  leftArm: 'arm',
  arms: 'arm',
  legs: 'legs',
  back: 'back',
  backs: 'back',
  rightHand: 'item',
  leftHand: 'item',
  item: 'item',
  equipment: 'item',
} satisfies Record<string, PartSlot>;

/** Pilots and loads are not. */
export const isDrawn = (place: string): place is keyof typeof KINDS => place in KINDS;

interface PartIconProps {
  place: keyof typeof KINDS;
  part: { id: string; drawing?: string };
  side?: Side;
  paint?: string;
  className?: string;
}

/** Left free all round for the outline. */
const MARGIN = 2;

/** One part on its own, cropped to a square. It is decoration: put the part's name beside it. */
export const PartIcon = memo(function PartIcon(props: PartIconProps): ReactElement {
  const { place, part, side = 0, paint, className } = props;
  const art = loosePart(KINDS[place], part.drawing ?? part.id);
  const { left, right, top, bottom } = bounds(art);
  const size = Math.max(right - left, bottom - top) + 2 * MARGIN;
  const box = [(left + right - size) / 2, (top + bottom - size) / 2, size, size];
  return (
    <svg className={className} viewBox={box.map((edge) => edge.toFixed(1)).join(' ')} aria-hidden>
      <g style={livery(TEAM_COLOURS[side], paint)} {...PEN}>
        <Inked drawing={art} palette={PAINTED} />
      </g>
    </svg>
  );
});
