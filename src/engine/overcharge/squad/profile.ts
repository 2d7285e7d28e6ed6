import type { Strike } from '../attack/damage';
import { strikeOf } from '../attack/plan';
import { rangeOf } from '../attack/targeting';
import { armsOf, needsRoom } from '../attack/weapons';
import { emptyState } from '../model/state';
import type { Spec } from '../model/terms';
import { freshUnit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import type { Build } from '../pack/squad';
import { mechSpec, pilotSpec } from '../unit/specs';
import { heatCapOf, sensorsOf, speedOf } from '../unit/stats';

export interface WeaponProfile {
  weapon: Weapon;
  strike: Strike;
  range: number;
  /** O18. The nearest that a target may be, since an adjacent one engages the mech. */
  nearest: number;
  /** O13. The furthest hex that its area covers, or else its Range. */
  reach: number;
}

/** A build as it takes the field: its stats with all that its systems and directive add. */
export interface Profile {
  spec: Spec;
  /** Each kind once, and last the improvised one. */
  weapons: WeaponProfile[];
}

const spread = ({ area, areaSize = 1 }: Weapon): number =>
  ({ single: 0, line: areaSize - 1, cone: areaSize - 1, blast: areaSize })[area];

/** O2. For a draft too, whose unknown gear counts for nothing. Null if the pack lacks its frame. */
export function profileOf(pack: Pack, build: Build): Profile | null {
  if (!indexOf(pack).frames.has(build.frame)) return null;
  const mech = { ...freshUnit(0, 0, mechSpec(pack, build)), partner: 1 };
  const scene = { pack, state: { ...emptyState(), units: [mech, freshUnit(1, 0, pilotSpec(pack, build))] } };
  return {
    spec: {
      ...mech.spec,
      speed: speedOf(scene, mech),
      sensors: sensorsOf(scene, mech),
      heatCap: heatCapOf(scene, mech),
    },
    weapons: armsOf(pack, mech).map(({ weapon }) => {
      const range = rangeOf(scene, mech, weapon, false);
      return {
        weapon,
        strike: strikeOf(scene, mech, weapon),
        range,
        nearest: needsRoom(weapon, false) ? 2 : 1,
        reach: range + spread(weapon),
      };
    }),
  };
}
