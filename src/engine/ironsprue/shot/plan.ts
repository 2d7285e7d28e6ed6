import type { Hex } from '../../core/hex';
import { type DiceSum, diceSum } from '../../core/dice';
import { sum } from '../../core/sum';
import { armorOf, armorsOf, bonusOf } from '../mech/abilities';
import { evasion, grip, isSmart, rangedAccuracy, shields, shrugsOff } from '../mech/stats';
import { activationOf, mechOf } from '../model/lookup';
import type { AttackFrame, Mech } from '../model/state';
import type { Condition, MechId, VolleyKind, VolleyOrder } from '../model/terms';
import type { Location } from '../pack/build';
import type { Scene } from '../scene';
import { shotConditions } from './conditions';
import { gunOf, profileOf } from './weapons';
import { gunSight } from './targeting';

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
  /** L8. The target's Legs take no critical effect. */
  steady?: boolean;
  evasion: number;
  leglessEvasion: number;
  hitTable: readonly Location[];
  armor: Record<Location, number>;
  guard: { mech: MechId; arm: Location; armor: number } | null;
}

type Defences = Readonly<AttackFrame['defences']>;

/** One ranged attack, action or reaction. */
export interface RangedAttack {
  mech: MechId;
  kind: VolleyKind;
  /** A Barrage's second is as it will be if the first harms nobody. `replanVolley` gives the one that is fired. */
  volleys: Volley[];
  defences: Defences;
  extraHeat: number;
  /** E11. The first failed hit die is rolled again. */
  reroll: boolean;
}

/** E2. The better shield, unless the Guard has already raised the one on `arm`. */
function guardOf(scene: Scene, attacker: Mech, guard: Mech, arm?: Location): Volley['guard'] {
  const shield = shields(guard).find((held) => held.arm === (arm ?? held.arm));
  if (!shield) return null;
  const raised = scene.pack.numbers.activation.guardArmor + shield.guardBonus;
  return { mech: guard.id, arm: shield.arm, armor: armorOf(scene, guard, shield.arm, attacker) + raised };
}

function planVolley(scene: Scene, mech: Mech, kind: VolleyKind, order: VolleyOrder, defences: Defences): Volley {
  const target = mechOf(scene.state, order.target);
  const gun = gunOf(mech, order.weapon);
  const profile = profileOf(gun, order.ammo);
  const hold = grip(mech, order.weapon, gun, scene.pack.numbers);
  const sight = gunSight(scene, mech, order.weapon, target.hex);
  const smart = isSmart(mech, order.weapon);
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
      smart,
      evaded: defence?.kind === 'evade',
    }),
    wall: smart ? null : sight.wall,
    steady: shrugsOff(target, 'legs'),
    evasion: evasion(target, true),
    leglessEvasion: evasion(target, false),
    hitTable: target.spec.hitTable,
    armor: armorsOf(scene, target, mech),
    guard: defence?.kind === 'guard' ? guardOf(scene, mech, mechOf(scene.state, defence.by)) : null,
    // Last, since Chromium and Node are many times slower to add fields to an object that began as a spread.
    ...order,
  };
}

/** E5. A later volley's conditions, Pen and Armor as things now stand. A Guard keeps to the shield that it raised. */
export function replanVolley(scene: Scene, attack: RangedAttack, volley: Volley): Volley {
  const mech = mechOf(scene.state, attack.mech);
  const { weapon, ammo, target, guard } = volley;
  const { conditions, pen, armor } = planVolley(scene, mech, attack.kind, { weapon, ammo, target }, attack.defences);
  const held = guard && guardOf(scene, mech, mechOf(scene.state, guard.mech), guard.arm);
  return { ...volley, conditions, pen, armor, guard: held };
}

/** The scene with these in place of the mechs of the same IDs. */
export function withMechs({ pack, state }: Scene, changed: readonly Mech[]): Scene {
  const mechs = state.mechs.map((mech) => changed.find(({ id }) => id === mech.id) ?? mech);
  return { pack, state: { ...state, mechs } };
}

export function planAttack(
  scene: Scene,
  mech: Mech,
  kind: VolleyKind,
  orders: readonly VolleyOrder[],
  defences: Defences = [],
): RangedAttack {
  const extraHeat = kind === 'barrage' ? scene.pack.numbers.activation.barrageHeat : 0;
  const volleys: Volley[] = [];
  for (const order of orders) {
    const [first] = volleys;
    const warmed = kind === 'barrage' && first ? { ...mech, heat: mech.heat + extraHeat + first.heat } : null;
    volleys.push(planVolley(warmed ? withMechs(scene, [warmed]) : scene, warmed ?? mech, kind, order, defences));
  }
  const reroll = activationOf(scene.state, mech)?.reroll === true;
  return { mech: mech.id, kind, volleys, defences, extraHeat, reroll };
}

/** G1. The Heat of an attack in which every volley is fired. */
export const attackHeat = ({ volleys, extraHeat }: RangedAttack): number =>
  extraHeat + sum(volleys.map(({ heat }) => heat));
