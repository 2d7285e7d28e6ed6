import { memo, type ReactElement } from 'react';
import { InkedIcon } from '../../../ui/ink/InkedIcon';
import { loosePart, type PartSlot } from './mech/loose';
import type { Side } from '../../../engine/core/sides';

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

/** One part on its own. */
export const PartIcon = memo(function PartIcon({ place, part, ...icon }: PartIconProps): ReactElement {
  return <InkedIcon drawing={loosePart(KINDS[place], part.drawing ?? part.id)} {...icon} />;
});
