import { isComplete } from '../../../engine/ironsprue/build/assemble';
import { idIn } from '../../../engine/ironsprue/build/fitting';
import { SLOTS } from '../../../engine/ironsprue/pack/build';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { goTo } from '../../../store/screen';
import { type Carried, carries } from '../words/pack/carriers';
import { kitRoster, newRoster, openRoster, selectMech, useBench } from './benchStore';
import { resolveRoster } from './itemOrigins';
import { isStandardBuild, setPosition, setRange, STANDARD, useRange } from './range/settings';

/** Goes to the firing range, to see a mech with this part under the chosen pack and under the standard one. */
export function compareOnRange(carried: Carried): void {
  setRange({ requested: carried });
  goTo('bench');
}

/** Sets the open bench up for that, on the kits if its roster lacks the part. False if nothing was asked. */
export function takeRangeRequest(pack: Pack): boolean {
  const carried = useRange.getState().requested;
  if (!carried) return false;
  setRange({ requested: null });
  const isComparable = (build: DraftBuild): boolean =>
    isComplete(pack, build) &&
    (isStandardBuild(build) || pack.kits.some((kit) => SLOTS.every((slot) => idIn(kit, slot) === idIn(build, slot))));
  const place = (): number => {
    const { open } = useBench.getState();
    const mechs = open ? resolveRoster(pack, open.roster).mechs : [];
    return mechs.findIndex((build) => isComparable(build) && carries(pack, build, carried));
  };
  if (place() < 0) openRoster(newRoster({ ...kitRoster(pack), name: 'From the kits' }));
  selectMech(Math.max(0, place()));
  const weapon = carried.list === 'equipment' ? pack.equipment.find(({ id }) => id === carried.id) : undefined;
  setRange({
    second: STANDARD,
    target: undefined,
    charted: [null, null],
    action: weapon && weapon.kind !== 'ranged' ? 'melee' : 'fire',
    turned: weapon?.kind === 'shield' || ['chassis', 'legs'].includes(carried.list),
  });
  if (carried.list === 'pilots') setPosition({ ability: true });
  return true;
}
