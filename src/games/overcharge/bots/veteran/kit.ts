import { type DiceSum, meanRoll } from '../../../../engine/core/dice';
import { memo } from '../../../../engine/core/memo';
import { sum } from '../../../../engine/core/sum';
import type { Strike } from '../../../../engine/overcharge/attack/damage';
import { slotsAtRisk } from '../../../../engine/overcharge/attack/harm';
import { rangeOf } from '../../../../engine/overcharge/attack/targeting';
import { type Arm, armsOf } from '../../../../engine/overcharge/attack/weapons';
import { characterOf } from '../../../../engine/overcharge/model/state';
import type { Unit } from '../../../../engine/overcharge/model/unit';
import type { Weapon } from '../../../../engine/overcharge/pack/catalogue';
import { damageSum } from '../../../../engine/overcharge/pack/terms';
import type { Scene } from '../../../../engine/overcharge/scene';
import {
  boostOf,
  type Fitted,
  hasTrait,
  heatCapOf,
  sensorsOf,
  speedOf,
  systemsOf,
} from '../../../../engine/overcharge/unit/stats';
import { bestOf } from '../../../../sim/choose';

/** A weapon as one unit uses it. */
export interface Gun {
  weapon: Weapon;
  strike: Strike;
  mean: number;
  range: number;
  /** The furthest that it harms, with its area. */
  reach: number;
  /** How often it can be used before a reload. */
  uses: number;
  isUnloaded: boolean;
}

/** What a unit's gear comes to. */
export interface Kit {
  guns: Gun[];
  /** The one that does most in a turn. */
  main: Gun | undefined;
  /** Its mean damage in a turn. */
  might: number;
  systems: Fitted[];
  /** When it is not Stunned. */
  speed: number;
  sensors: number;
  heatCap: number;
  /** How many pieces trauma could take. */
  pieces: number;
  flies: boolean;
  isAnchored: boolean;
}

const strikes = new WeakMap<Weapon, Map<number, Strike>>();

/** One weapon and bonus always give the same object, so that its odds can be kept. */
const strikeOf = (weapon: Weapon, extra: number): Strike =>
  memo(
    memo(strikes, weapon, () => new Map<number, Strike>()),
    extra,
    () => {
      const dice = damageSum(weapon.damage);
      const { type, piercing = false, smart = false } = weapon;
      return { dice: { ...dice, bonus: dice.bonus + extra }, type, piercing, smart };
    },
  );

export const meanOf = (dice: DiceSum): number => Math.max(0, meanRoll(dice));

function gunOf(scene: Scene, unit: Unit, { weapon }: Arm): Gun {
  const { limited = Infinity, loading, area, areaSize = 1 } = weapon;
  const copies = unit.gear.filter((gear) => gear.item === weapon.id && !gear.destroyed && gear.thrownTo === null);
  const left = copies.filter(({ spent }) => spent < limited);
  const ready = left.filter(({ unloaded }) => !unloaded);
  const strike = strikeOf(weapon, weapon.melee ? boostOf(scene, unit, 'meleeDamage') : 0);
  const range = rangeOf(scene, unit, weapon, false);
  return {
    weapon,
    strike,
    mean: meanOf(strike.dice),
    range,
    reach: range + (area === 'single' ? 0 : area === 'blast' ? areaSize : areaSize - 1),
    uses: weapon.supply === 'improvised' ? Infinity : sum(ready.map(({ spent }) => (loading ? 1 : limited - spent))),
    isUnloaded: left.length > 0 && ready.length === 0,
  };
}

function makeKit(scene: Scene, unit: Unit): Kit {
  const { turn, costs } = scene.pack.numbers;
  const guns = armsOf(scene.pack, unit)
    .map((arm) => gunOf(scene, unit, arm))
    .filter(({ uses, isUnloaded }) => uses > 0 || isUnloaded);
  const inTurn = ({ mean, weapon }: Gun): number =>
    (mean * turn.ap * (weapon.limited ? 0.7 : 1)) / (weapon.size + (weapon.loading ? costs.reload : 0));
  // Armor and dodging take more from light weapons, and a long one is used in more turns.
  const main = bestOf(guns, (gun) => inTurn(gun) + gun.mean / 2 + gun.reach / 20);
  return {
    guns,
    main,
    might: main ? inTurn(main) : 0,
    systems: systemsOf(scene, unit),
    speed: speedOf(scene, { ...unit, stunned: false, shutDown: false }),
    sensors: sensorsOf(scene, unit),
    heatCap: heatCapOf(scene, unit),
    pieces: slotsAtRisk(unit).length,
    flies: hasTrait(scene, unit, 'flight'),
    isAnchored: hasTrait(scene, unit, 'anchored'),
  };
}

const kits = new WeakMap<Unit['gear'], { from: unknown[]; kit: Kit }>();

/** Gear and effects are replaced and never changed, so a kit is kept while they are the same objects. */
export function kitOf(scene: Scene, unit: Unit): Kit {
  const pilotGear = characterOf(scene.state, unit)?.gear;
  const known = kits.get(unit.gear);
  if (known?.from[0] === scene.pack && known.from[1] === pilotGear && known.from[2] === unit.effects) return known.kit;
  const kit = makeKit(scene, unit);
  kits.set(unit.gear, { from: [scene.pack, pilotGear, unit.effects], kit });
  return kit;
}
