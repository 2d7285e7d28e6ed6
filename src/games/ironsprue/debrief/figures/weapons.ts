import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Cause, MechId } from '../../../../engine/ironsprue/model/terms';
import { type Location, type Mount, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Gear } from '../../../../engine/ironsprue/model/spec';
import { usableGear } from '../../../../engine/ironsprue/mech/stats';
import { arrivals, type Played, walk } from './walk';
import { BATTLE_ACTION_NAMES } from '../../../../engine/ironsprue/model/names';

/** Two weapons of one name on one mech share a tally, since events name a weapon and not its mount. */
export interface WeaponTally {
  mech: MechId;
  name: string;
  /** Null for what needs no part: a Bash, a Grapple. */
  item: Gear['item'] | null;
  /** Whether it ever rolled a die. A melee weapon may do so and never strike. */
  used: boolean;
  /** Projectiles fired, or strikes declared. */
  tries: number;
  /** Those that reached a mech. */
  landed: number;
  /** Durability taken from enemies. Damage beyond a Core's last point is not counted. */
  dealt: number;
  broke: { mech: MechId; part: Location }[];
  kills: MechId[];
  /** The broken part that put it out of use while its mech still stood. */
  lost: { part: Location; round: number; at: number } | null;
}

const GRAPPLE = 'Grapple';
const weaponOf = ({ kind, weapon }: Cause): string => weapon ?? (kind === 'meltdown' ? 'Heat' : GRAPPLE);

const stillHolds = (mech: Mech, name: string): boolean =>
  MOUNTS.some((mount) => mech.spec.gear[mount]?.item.name === name && carried(mech, mount));

/** An Offline Back may come back, so only broken parts count. */
const carried = (mech: Mech, mount: Mount): boolean =>
  mount === 'back' ? mech.durability.back > 0 : Boolean(usableGear(mech, mount));

/** What every fielded weapon did, used or not. */
export function weaponTallies(played: Played): WeaponTally[] {
  const tallies: WeaponTally[] = [];
  const tally = (mech: MechId, name: string, item: WeaponTally['item'] = null): WeaponTally => {
    const known = tallies.find((each) => each.mech === mech && each.name === name);
    if (known) return known;
    const fresh = { mech, name, item, used: false, tries: 0, landed: 0, dealt: 0, broke: [], kills: [], lost: null };
    tallies.push(fresh);
    return fresh;
  };
  const blamed = (cause: Cause): WeaponTally | null => (cause.by === null ? null : tally(cause.by, weaponOf(cause)));
  let wielded: WeaponTally | null = null;
  let blowAt = 0;

  for (const { event, state, at } of walk(played)) {
    if (event.type === 'teamsRevealed' || event.type === 'reinforcementCame') {
      for (const { id, spec } of arrivals({ event, state })) {
        for (const { item } of MOUNTS.flatMap((mount) => spec.gear[mount] ?? [])) {
          if (item.kind !== 'shield') tally(id, item.name, item);
        }
      }
    } else if (event.type === 'volleyBegan') {
      wielded = tally(event.mech, event.weapon);
      wielded.used = true;
    } else if (event.type === 'bombarded') {
      wielded = tally(event.mech, BATTLE_ACTION_NAMES.bombard);
      wielded.used = true;
      wielded.tries += event.targets.length;
    } else if (event.type === 'poolRolled') {
      for (const { source, weapon } of event.weapons) if (source !== 'bash') tally(event.mech, weapon).used = true;
    } else if (event.type === 'strikeDeclared') {
      wielded = tally(event.mech, event.part ? event.weapon : GRAPPLE);
      wielded.tries++;
    } else if (event.type === 'hitRolled' && wielded) wielded.tries++;
    else if (event.type === 'penetrationRolled' && wielded) wielded.landed++;
    else if (event.type === 'grappleRolled' && wielded && event.won) wielded.landed++;
    else if (event.type === 'mechDestroyed') {
      blamed(event.cause)?.kills.push(event.mech);
      // A part that broke under the killing blow cost its mech nothing.
      for (const held of tallies) if (held.mech === event.mech && held.lost && held.lost.at > blowAt) held.lost = null;
    } else if (event.type === 'partDamaged') {
      if (!event.overflow) blowAt = at;
      const weapon = blamed(event.cause);
      if (weapon) weapon.dealt += event.amount;
    } else if (event.type === 'partDestroyed' && event.part !== 'core') {
      const { mech, part } = event;
      blamed(event.cause)?.broke.push({ mech, part });
      for (const held of tallies) {
        if (held.mech === mech && held.item && !stillHolds(mechOf(state, mech), held.name))
          held.lost ??= { part, round: state.round, at };
      }
    }
  }
  return tallies;
}
