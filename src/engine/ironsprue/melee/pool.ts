import { carriers } from '../build/assemble';
import { type DiceSum, diceSum } from '../../core/dice';
import { totalChances } from '../../core/chances';
import { bonusOf } from '../mech/abilities';
import { evasion, grip, headAccuracy, isWhole, shields, usableGear } from '../mech/stats';
import type { EventOf } from '../model/events';
import type { Mech } from '../model/state';
import type { MeleeWeapon, PoolDie, Share } from '../model/terms';
import { hitChance } from '../odds/chances';
import { meanDamage } from '../odds/figures';
import { emit, type Play, type Scene } from '../scene';
import { attackConditions } from '../shot/conditions';
import { rollConditions } from '../shot/rolls';
import { rollAttackDie } from '../shot/volley';

/** A melee weapon as its mech can use it now. `dice` counts Handling, but not the bonus dice. */
export interface Blade {
  source: MeleeWeapon;
  name: string;
  dice: number;
  accuracy: number;
  pen: number;
  damage: DiceSum;
  parryCost: number;
  jammed: boolean;
}

/** F11, F7. Null when that hand has no usable melee weapon. Bash needs no Arm. */
export function bladeOf({ pack }: Scene, mech: Mech, source: MeleeWeapon): Blade | null {
  const { bash } = pack.numbers.melee;
  if (source === 'bash') {
    const { dice, accuracy, pen, parryCost } = bash;
    return { source, name: 'Bash', dice, accuracy, pen, damage: diceSum(bash.damage), parryCost, jammed: false };
  }
  const gear = usableGear(mech, source);
  if (gear?.item.kind !== 'melee') return null;
  const { name, dice, accuracy, pen, damage, parryCost } = gear.item;
  const hold = grip(mech, source, gear, pack.numbers);
  const handling = carriers(source, gear).map((arm) =>
    arm !== 'back' && isWhole(mech, arm) ? mech.spec.parts[arm].handling : 0,
  );
  return {
    source,
    name,
    dice: dice + Math.max(...handling),
    accuracy: accuracy + hold.accuracy,
    pen: pen + hold.pen,
    damage: diceSum(damage),
    parryCost,
    jammed: hold.jammed,
  };
}

/** F11. What a mech fights with: its usable melee weapons, or else Bash. */
export function bladesOf(scene: Scene, mech: Mech): Blade[] {
  const usable = (sources: MeleeWeapon[]): Blade[] =>
    sources.map((source) => bladeOf(scene, mech, source)).filter((blade) => blade !== null);
  const held = usable(['rightHand', 'leftHand']);
  return held.length > 0 ? held : usable(['bash']);
}

/** F11. Added once to a mech's pool, and shared among its weapons. */
export function bonusDice(scene: Scene, mech: Mech, foe: Mech): number {
  const { classDice, pilotingPerDie } = scene.pack.numbers.melee;
  const skill = Math.floor(mech.spec.pilot.piloting / pilotingPerDie);
  return classDice[mech.spec.parts.core.class] + skill + bonusOf(scene, mech, 'meleeDice', foe);
}

/** F11. A weapon's own dice and its share of the bonus dice, which is all of them if there was nothing to share. */
export function poolSize(scene: Scene, mech: Mech, foe: Mech, { dice, source }: Blade, share: Share | null): number {
  return dice + (share && source !== 'bash' ? share[source] : bonusDice(scene, mech, foe));
}

export const hasDiceToShare = (scene: Scene, mech: Mech, foe: Mech): boolean =>
  bladesOf(scene, mech).length > 1 && bonusDice(scene, mech, foe) > 0;

/** F11. What an attack die adds, before the condition result. */
export const attackModifier = (mech: Mech, blade: Blade): number =>
  mech.spec.pilot.piloting + headAccuracy(mech) + blade.accuracy;

/** Every bonus die to the weapon that does more damage for each die rolled; an even split between equals. */
export function suggestedShare(scene: Scene, mech: Mech, foe: Mech): Share {
  const [right = 0, left = 0] = bladesOf(scene, mech).map(
    (blade) => hitChance(attackModifier(mech, blade), evasion(foe)) * meanDamage(totalChances(blade.damage)),
  );
  const bonus = bonusDice(scene, mech, foe);
  const leftHand = right === left ? Math.floor(bonus / 2) : right > left ? 0 : bonus;
  return { rightHand: bonus - leftHand, leftHand };
}

/** F11, A2, E11. Each weapon rolls its condition dice and then its attack dice; a shield's dice come last. */
export function rollPool(play: Play, mech: Mech, foe: Mech, share: Share | null): void {
  const dice: PoolDie[] = [];
  const weapons: EventOf<'poolRolled'>['weapons'] = [];
  for (const blade of bladesOf(play, mech)) {
    const { source } = blade;
    const rolled = rollConditions(play.dice, attackConditions(play, mech, foe, blade.jammed));
    weapons.push({ source, weapon: blade.name, ...rolled });
    const count = poolSize(play, mech, foe, blade, share);
    for (let die = 0; die < count; die++) {
      const { hit, ...roll } = rollAttackDie(play, mech, attackModifier(mech, blade) + rolled.result, evasion(foe));
      dice.push({ source, ...roll, success: hit });
    }
  }
  const { shieldDice, shieldTarget } = play.pack.numbers.melee;
  for (let count = shields(mech).length > 0 ? shieldDice : 0; count > 0; count--) {
    const die = play.dice.roll(20, 'shield');
    const total = die + mech.spec.pilot.piloting;
    dice.push({ source: 'shield', die, total, success: total >= shieldTarget });
  }
  emit(play, { type: 'poolRolled', mech: mech.id, dice, weapons });
}
