import type { ReactNode } from 'react';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { PartIcon, type PartSlot } from '../art/PartIcon';
import type { Finding } from './figures/findings';

const SLOTS: Record<Finding['place'], PartSlot> = {
  core: 'chassis',
  head: 'head',
  rightArm: 'arm',
  leftArm: 'arm',
  legs: 'legs',
  back: 'back',
  item: 'item',
};

/** One of a mech's parts or weapons, drawn on its own in that mech's colours. */
export function PartPicture({ mech, place, part }: { mech: Mech } & Pick<Finding, 'place' | 'part'>): ReactNode {
  return (
    <PartIcon
      slot={SLOTS[place]}
      drawing={part.drawing ?? part.id}
      colour={TEAM_COLOURS[mech.side]}
      paint={mech.spec.paint}
    />
  );
}
