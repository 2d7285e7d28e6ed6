import { blameEnemy, partStruck } from '../mech/harm';
import { changeHeat } from '../mech/heat';
import { isWhole } from '../mech/stats';
import { activationOf, isAlive, mechOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Location } from '../pack/build';
import { emit, type Play } from '../scene';
import { land, rollLocation } from './blow';
import { type RangedAttack, replanVolley, type Volley } from './plan';
import { hits, naturalPen, rollConditions } from './rolls';

export interface AttackDie {
  die: number;
  rerolled?: number;
  total: number;
  hit: boolean;
}

/** F2, F10, E11. The Enraged reroll goes to the first die that fails, and the new result stands. */
export function rollAttackDie(play: Play, mech: Mech, modifier: number, evasion: number): AttackDie {
  const first = play.dice.roll(20, 'hit');
  const hit = hits(first, modifier, evasion);
  if (hit || !activationOf(play.state, mech)?.reroll) return { die: first, total: first + modifier, hit };
  emit(play, { type: 'rerollSpent', mech: mech.id });
  const die = play.dice.roll(20, 'hit');
  return { die, rerolled: first, total: die + modifier, hit: hits(die, modifier, evasion) };
}

/** F4, E6, E2. Where a hit lands, or null if the wall takes it. */
function locate(play: Play, volley: Volley): { mech: Mech; part: Location; armor: number } | null {
  const { guard } = volley;
  if (guard && isAlive(mechOf(play.state, guard.mech)) && isWhole(mechOf(play.state, guard.mech), guard.arm)) {
    emit(play, { type: 'locationRolled', mech: guard.mech, die: null, named: guard.arm, struck: guard.arm });
    return { mech: mechOf(play.state, guard.mech), part: guard.arm, armor: guard.armor };
  }
  const mech = mechOf(play.state, volley.target);
  const { die, named } = volley.part ? { die: null, named: volley.part } : rollLocation(play, mech);
  const struck = named === 'legs' && volley.wall !== null ? null : partStruck(mech, named);
  emit(play, { type: 'locationRolled', mech: mech.id, die, named, struck });
  return struck && { mech, part: struck, armor: volley.armor[struck] };
}

/** F2 to F6. */
export function fireProjectile(play: Play, mech: Mech, volley: Volley, conditionResult: number): void {
  const evasion = isWhole(mechOf(play.state, volley.target), 'legs') ? volley.evasion : volley.leglessEvasion;
  const roll = rollAttackDie(play, mech, volley.accuracy + conditionResult, evasion);
  emit(play, { type: 'hitRolled', ...roll, evasion });
  const struck = roll.hit ? locate(play, volley) : null;
  if (!struck) return;
  const pen = volley.pen + naturalPen(roll.die, play.pack.numbers.shot);
  const blow = { part: struck.part, armor: struck.armor, pen, damage: volley.damage };
  land(play, struck.mech, blow, { kind: 'shot', by: mech.id, weapon: volley.name });
  if (volley.onHitHeat > 0 && isAlive(struck.mech)) {
    changeHeat(play, struck.mech, volley.onHitHeat, 'hit');
    blameEnemy(play, struck.mech, volley.onHitHeat, mech.id);
  }
}

/** F1, E5, G1. A second volley meets what the first has left, and with its target dead is neither fired nor paid for. */
export function fireAttack(play: Play, attack: RangedAttack): void {
  const mech = mechOf(play.state, attack.mech);
  changeHeat(play, mech, attack.extraHeat, 'barrage');
  for (const [index, planned] of attack.volleys.entries()) {
    const target = mechOf(play.state, planned.target);
    if (!isAlive(target)) continue;
    const volley = index === 0 ? planned : replanVolley(play, attack, planned);
    const { weapon, ammo, shots, accuracy } = volley;
    changeHeat(play, mech, volley.heat, 'weapon');
    if (ammo === 'load') emit(play, { type: 'loadUsed', mech: mech.id, weapon, uses: mech.loadUses[weapon] + 1 });
    const rolled = rollConditions(play.dice, volley.conditions);
    const fired = { mech: mech.id, target: target.id, kind: attack.kind, weapon: volley.name, ammo, shots, accuracy };
    emit(play, { type: 'volleyBegan', ...fired, ...rolled });
    for (let shot = 0; shot < shots && isAlive(target); shot++) fireProjectile(play, mech, volley, rolled.result);
  }
}
