import { type Carried, carriedIn, carries } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import type { Batch } from './batch';

/** The second pack's changes that no game can show: parts and pilots that no mech has, and maps that are not played. */
export function untriedEdits({ pack, against, rosters, maps }: Batch): string[] {
  if (!against) return [];
  const fielded = (carried: Carried): boolean => {
    if (rosters === 'random') return true;
    const mechs = rosters === 'kits' ? against.kits : rosters.flatMap((entrant) => entrant.mechs);
    return mechs.some((build) => carries(against, build, carried));
  };
  return packChanges(pack, against)
    .filter((change) => {
      const carried = carriedIn(change);
      return carried ? !fielded(carried) : change.item?.list === 'maps' && !maps.includes(change.item.id);
    })
    .map(({ text }) => text);
}
