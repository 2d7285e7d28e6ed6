import { diceSum } from '../../core/dice';
import { distance, type Hex } from '../../core/hex';
import { type Refusal, refuse } from '../../core/refusal';
import { armorsOf } from '../mech/abilities';
import { partStruck } from '../mech/harm';
import { settleStress } from '../mech/heat';
import { inOrder } from '../model/lookup';
import type { Mech } from '../model/state';
import { BATTLE_ACTION_NAMES } from '../model/names';
import type { Location } from '../pack/build';
import { emit, type Play, type Scene } from '../scene';
import { type Blow, land, rollLocation } from '../shot/blow';

/** L7. Friend and foe, in activation order. */
export const mechsUnder = ({ pack, state }: Scene, hex: Hex): Mech[] =>
  inOrder(state).filter((mech) => distance(mech.hex, hex) <= pack.numbers.battle.bombardRadius);

export function bombardRefusal(scene: Scene, mech: Mech, hex: Hex): Refusal | null {
  const [away, range] = [distance(mech.hex, hex), scene.pack.numbers.battle.bombardRange];
  if (away > range)
    return refuse('outOfRange', 'L7', `That hex is ${away} away, beyond a Bombardment's Range of ${range}.`);
  return mechsUnder(scene, hex).some(({ side }) => side !== mech.side)
    ? null
    : refuse('nobodyUnder', 'L7', 'No enemy would be under that Bombardment.');
}

/** L7. The blow that each location die would bring a mech. The resolver and the odds both work from it. */
export function blastOn(scene: Scene, caller: Mech, target: Mech): (named: Location) => Blow {
  const { bombardPen: pen, bombardDamage } = scene.pack.numbers.battle;
  const armors = armorsOf(scene, target, caller.side === target.side ? undefined : caller);
  return (named) => {
    const part = partStruck(target, named);
    return { part, armor: armors[part], pen, damage: diceSum(bombardDamage) };
  };
}

/** L7. It all lands at once, so every Armor is settled before the first die. Harm to friends is nobody's doing. */
export function bombard(play: Play, mech: Mech, hex: Hex): void {
  const blasts = mechsUnder(play, hex).map((target) => ({ target, blowAt: blastOn(play, mech, target) }));
  emit(play, { type: 'bombarded', mech: mech.id, hex, targets: blasts.map(({ target }) => target.id) });
  for (const { target, blowAt } of blasts) {
    const { die, named } = rollLocation(play, target);
    const blow = blowAt(named);
    emit(play, { type: 'locationRolled', mech: target.id, die, named, struck: blow.part });
    const by = target.side === mech.side ? null : mech.id;
    land(play, target, blow, { kind: 'blast', by, weapon: BATTLE_ACTION_NAMES.bombard });
  }
  settleStress(play);
}
