import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Edits } from '../../../sim/changes';
import { type Carried, carriedIn, carries } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import type { Batch } from './batch';

/** No game can show a change to a part or a pilot that no mech has, or to a map that is not played. */
export function editsOf({ pack, rosters, maps }: Batch, after: Pack): Edits {
  const isFielded = (carried: Carried): boolean => {
    if (rosters === 'random' || rosters === 'mixed') return true;
    const mechs = rosters === 'kits' ? after.kits : rosters.flatMap((entrant) => entrant.mechs);
    return mechs.some((build) => carries(after, build, carried));
  };
  return {
    all: packChanges(pack, after),
    isTried(change) {
      const carried = carriedIn(change);
      return carried ? isFielded(carried) : change.item?.list !== 'maps' || maps.includes(change.item.id);
    },
  };
}
