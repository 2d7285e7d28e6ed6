import type { Hex } from '../board/hex';
import { type DiceSum, diceSum, sum } from '../dice';
import { armorOf, armorsOf, bonusOf } from '../mech/abilities';
import { evasion, grip, rangedAccuracy, shields } from '../mech/stats';
import { activationOf, mechOf } from '../model/lookup';
import type { AttackFrame, Mech } from '../model/state';
import type { Condition, MechId, VolleyKind, VolleyOrder } from '../model/terms';
import { type Location } from '../pack/build';
import { type Scene, sightIn } from '../scene';
import { shotConditions } from './conditions';
import { gunOf, profileOf } from './weapons';

/** The numbers of one volley. The resolver and the odds both work from these, so they cannot disagree. */
export interface Volley extends VolleyOrder {
  name: string;
  shots: number;
  heat: number;
  accuracy: number;
  pen: number;
  damage: DiceSum;
  onHitHeat: number;
  conditions: Condition[];
  /** H5. The low wall that takes Legs results. */
  wall: Hex | null;
  evasion: number;
  leglessEvasion: number;
  hitTable: readonly Location[];
  armor: Record<Location, number>;
  guard: { mech: MechId; arm: Location; armor: number } | null;
}

/** One ranged attack, action or reaction. Its conditions are settled once, before the first die. */
export interface RangedAttack {
  mech: MechId;
  kind: VolleyKind;
  volleys: Volley[];
  extraHeat: number;
  /** E11. The first failed hit die is rolled again. */
  reroll: boolean;
}

type Defences = Readonly<AttackFrame['defences']>;

function guardOf(scene: Scene, attacker: Mech, guard: Mech): Volley['guard'] {
  const [shield] = shields(guard);
  if (!shield) return null;
  const raised = scene.pack.numbers.activation.guardArmor + shield.guardBonus;
  return { mech: guard.id, arm: shield.arm, armor: armorOf(scene, guard, shield.arm, attacker) + raised };
}

function planVolley(scene: Scene, mech: Mech, kind: VolleyKind, order: VolleyOrder, defences: Defences): Volley {
  const target = mechOf(scene.state, order.target);
  const gun = gunOf(mech, order.weapon);
  const profile = profileOf(gun, order.ammo);
  const hold = grip(mech, order.weapon, gun, scene.pack.numbers);
  const sight = sightIn(scene, mech.hex, target.hex);
  const defence = defences.find((raised) => raised.target === target.id);
  return {
    name: gun.item.name,
    shots: profile.shots,
    heat: profile.heat,
    accuracy: rangedAccuracy(mech, profile.accuracy) + hold.accuracy,
    pen: profile.pen + hold.pen + bonusOf(scene, mech, 'pen', target),
    damage: diceSum(profile.damage),
    onHitHeat: profile.onHitHeat,
    conditions: shotConditions(scene, mech, target, {
      kind,
      sight,
      range: profile.range,
      heavy: gun.item.tags.includes('heavy'),
      jammed: hold.jammed,
      evaded: defence?.kind === 'evade',
    }),
    wall: sight.wall,
    evasion: evasion(target, true),
    leglessEvasion: evasion(target, false),
    hitTable: target.spec.hitTable,
    armor: armorsOf(scene, target, mech),
    guard: defence?.kind === 'guard' ? guardOf(scene, mech, mechOf(scene.state, defence.by)) : null,
    // Last, since Chromium and Node are many times slower to add fields to an object that began as a spread.
    ...order,
  };
}

export function planAttack(
  scene: Scene,
  mech: Mech,
  kind: VolleyKind,
  orders: readonly VolleyOrder[],
  defences: Defences = [],
): RangedAttack {
  return {
    mech: mech.id,
    kind,
    volleys: orders.map((order) => planVolley(scene, mech, kind, order, defences)),
    extraHeat: kind === 'barrage' ? scene.pack.numbers.activation.barrageHeat : 0,
    reroll: activationOf(scene.state, mech)?.reroll === true,
  };
}

/** G1. The Heat of an attack in which every volley is fired. */
export const attackHeat = ({ volleys, extraHeat }: RangedAttack): number =>
  extraHeat + sum(volleys.map(({ heat }) => heat));
