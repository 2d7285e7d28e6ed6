import { diceSum, type DiceSum } from '../../../../engine/core/dice';
import { type Blade, bladesOf } from '../../../../engine/ironsprue/melee/pool';
import { grip, isWhole, isWorking, rangedAccuracy, shields } from '../../../../engine/ironsprue/mech/stats';
import { memo } from '../../../../engine/core/memo';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { byLocation, type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { ammoFor, type Gun, longRange, profileOf, usableGuns } from '../../../../engine/ironsprue/shot/weapons';
import { type BlowTable, blowTable, chanceToHit } from './odds';

/** The target that firepower is measured on. */
const TYPICAL = { evasion: 10, armor: 5 };
/** A second weapon is fired only in a Barrage, and a blade is not always in reach. */
const SECOND_WEAPON = 0.35;
const IN_REACH = 0.5;

/** The mean damage of one projectile or strike on a typical target. */
export function typicalDamage({ pack }: Scene, accuracy: number, pen: number, damage: DiceSum): number {
  const blow = blowTable(damage, pack.numbers.shot)(pen - TYPICAL.armor);
  return chanceToHit(TYPICAL.evasion - accuracy, 0) * blow.meanUpTo(Infinity);
}

/** A usable gun with Standard rounds, as its mech's state leaves it. */
interface Mounted extends Gun {
  shots: number;
  accuracy: number;
  pen: number;
  blowAt: BlowTable;
  reach: number;
  heavy: boolean;
  indirect: boolean;
}

function mounted({ pack: { numbers } }: Scene, mech: Mech): Mounted[] {
  return usableGuns(mech).map((gun) => {
    const { item, mount } = gun;
    const hold = grip(mech, mount, gun, numbers);
    return {
      item,
      mount,
      load: gun.load,
      shots: item.shots,
      accuracy: rangedAccuracy(mech, item.accuracy) + hold.accuracy,
      pen: item.pen + hold.pen,
      blowAt: blowTable(diceSum(item.damage), numbers.shot),
      reach: longRange(item, numbers.shot),
      heavy: item.tags.includes('heavy'),
      indirect: item.tags.includes('indirect'),
    };
  });
}

/** About the damage that a mech deals in an activation. */
function firepowerOf(scene: Scene, mech: Mech): number {
  const guns = mounted(scene, mech).map(
    ({ shots, accuracy, pen, item }) => shots * typicalDamage(scene, accuracy, pen, diceSum(item.damage)),
  );
  const blades = bladesOf(scene, mech).map(
    ({ dice, accuracy, pen, damage }) =>
      IN_REACH * (dice + 1) * typicalDamage(scene, accuracy + mech.spec.pilot.piloting, pen, damage),
  );
  const [best = 0, second = 0] = [...guns, ...blades].sort((a, b) => b - a);
  return best + SECOND_WEAPON * second;
}

/** What follows from a mech's build and from which of its parts are lost. */
export interface Armament {
  guns: Mounted[];
  /** The furthest that any of them shoots, and the same with any ammunition. */
  reach: number;
  furthest: number;
  /** The Heat of the hottest. */
  heat: number;
  blades: Blade[];
  firepower: number;
  /** The firepower that goes with each part. */
  carried: Record<Location, number>;
  /** Whether each part holds a shield, a support effect or a better reactor. */
  useful: Record<Location, boolean>;
  /** The share of hits that strike each part. The Core has those of the parts that are lost. */
  struck: Record<Location, number>;
}

function workOut(scene: Scene, mech: Mech): Armament {
  const firepower = firepowerOf(scene, mech);
  const without = (part: Location): Mech => ({ ...mech, durability: { ...mech.durability, [part]: 0 } });
  const { hitTable, parts } = mech.spec;
  const landing = hitTable.map((part) => (isWhole(mech, part) ? part : 'core'));
  const lends = isWorking(mech, 'back') && (parts.back.support !== undefined || parts.back.reactor > 0);
  const guns = mounted(scene, mech);
  return {
    guns,
    reach: Math.max(0, ...guns.map(({ reach }) => reach)),
    furthest: Math.max(
      0,
      ...guns.flatMap((gun) => ammoFor(gun).map((ammo) => longRange(profileOf(gun, ammo), scene.pack.numbers.shot))),
    ),
    heat: Math.max(0, ...guns.map(({ item }) => item.heat)),
    blades: bladesOf(scene, { ...mech, criticals: [] }),
    firepower,
    carried: byLocation((part) => Math.max(0, firepower - firepowerOf(scene, without(part)))),
    useful: byLocation((part) => (part === 'back' ? lends : shields(mech).some(({ arm }) => arm === part))),
    struck: byLocation((part) => landing.filter((face) => face === part).length / landing.length),
  };
}

const known = new WeakMap<Spec, Map<number, Armament>>();

export function armamentOf(scene: Scene, mech: Mech): Armament {
  let key = Number(isWorking(mech, 'head')) + 2 * Number(isWorking(mech, 'back'));
  for (const part of LOCATIONS) key = 2 * key + Number(isWhole(mech, part));
  const byLosses = memo(known, mech.spec, () => new Map<number, Armament>());
  return memo(byLosses, key, () => workOut(scene, mech));
}
