import { armorOf, bonusOf } from '../mech/abilities';
import { isWhole, shields } from '../mech/stats';
import { fighterOf, isAlive, mechOf, rivalOf } from '../model/lookup';
import { present } from '../../core/inconsistency';
import { PART_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Fighter, Mech, MeleeFrame } from '../model/state';
import type { Location } from '../pack/build';
import { CLASSES } from '../pack/catalogue';
import { emit, type Play, type Scene } from '../scene';
import { type Blow, land } from '../shot/blow';
import { naturalPen } from '../shot/rolls';
import { rollGrapple } from './grapple';
import { type Blade, bladeOf } from './pool';

/** The places in a pool of its unspent successes. */
export const successes = ({ pool }: Fighter): number[] =>
  pool.map((die, index) => (die.success && !die.spent ? index : -1)).filter((index) => index >= 0);

/** F11. Shield dice can only defend. */
export const attackSuccesses = (fighter: Fighter): number[] =>
  successes(fighter).filter((index) => fighter.pool[index]?.source !== 'shield');

export const foeIn = ({ state }: Scene, frame: MeleeFrame, mech: Mech): Mech =>
  mechOf(state, rivalOf(frame, mech.id).mech);

/** The weapon behind one of a mech's attack dice. */
export function bladeFor(scene: Scene, frame: MeleeFrame, mech: Mech, die: number): Blade {
  const source = fighterOf(frame, mech.id).pool[die]?.source;
  return present(source && source !== 'shield' ? bladeOf(scene, mech, source) : null, 'such weapon');
}

/** F11, F13. A null `part` is a Grapple. */
export function strikeRefusal(
  scene: Scene,
  frame: MeleeFrame,
  mech: Mech,
  die: number,
  part: Location | null,
): Refusal | null {
  const fighter = fighterOf(frame, mech.id);
  const foe = foeIn(scene, frame, mech);
  if (!attackSuccesses(fighter).includes(die))
    return refuse('noSuchDie', 'F11', 'That is not an unspent attack success.');
  if (part)
    return isWhole(foe, part)
      ? null
      : refuse('partGone', 'F11', `${foe.spec.name} has already lost its ${PART_NAMES[part]}.`);
  if (fighter.grapple !== 'unused')
    return refuse('grappledAlready', 'F13', 'A mech may Grapple only once in an exchange.');
  if (!isWhole(mech, 'rightArm') && !isWhole(mech, 'leftArm'))
    return refuse('noArm', 'F13', 'A Grapple needs a working Arm.');
  return null;
}

/** F11, F13. What the other side must spend to cancel this strike. */
export function parryCost(scene: Scene, frame: MeleeFrame, mech: Mech, die: number, part: Location | null): number {
  const { grappleParryCost, shieldDiscount } = scene.pack.numbers.melee;
  const cost = part ? bladeFor(scene, frame, mech, die).parryCost : grappleParryCost;
  return shields(foeIn(scene, frame, mech)).length > 0 ? Math.max(1, cost - shieldDiscount) : cost;
}

/** F11. Only a heavier class adds Pen: Total Weight and the Heavy tag do not. */
export function classPen({ pack }: Scene, mech: Mech, foe: Mech): number {
  const steps = CLASSES.indexOf(mech.spec.parts.core.class) - CLASSES.indexOf(foe.spec.parts.core.class);
  return Math.max(0, steps) * pack.numbers.melee.classPen;
}

/** F11, F10. */
export function strikeBlow(scene: Scene, frame: MeleeFrame, mech: Mech, die: number, part: Location): Blow {
  const { shot } = scene.pack.numbers;
  const foe = foeIn(scene, frame, mech);
  const blade = bladeFor(scene, frame, mech, die);
  const natural = naturalPen(fighterOf(frame, mech.id).pool[die]?.die ?? 0, shot);
  const pen = blade.pen + classPen(scene, mech, foe) + natural + bonusOf(scene, mech, 'pen', foe);
  return { part, armor: armorOf(scene, foe, part, mech), pen, damage: blade.damage };
}

export function declareStrike(play: Play, frame: MeleeFrame, mech: Mech, die: number, part: Location | null): void {
  const weapon = bladeFor(play, frame, mech, die).name;
  emit(play, { type: 'strikeDeclared', mech: mech.id, target: foeIn(play, frame, mech).id, die, weapon, part });
}

/** The dice that a parry hurts least to spend: the shield's first, and natural 20s last. */
export function suggestedParry(fighter: Fighter, cost: number): number[] {
  const worth = (index: number): number => {
    const die = fighter.pool[index];
    return die?.source === 'shield' ? 0 : die?.die === 20 ? 2 : 1;
  };
  return successes(fighter)
    .sort((a, b) => worth(a) - worth(b))
    .slice(0, cost);
}

/** F11. The unspent dice of a weapon or shield that has become unusable are lost. */
function loseDice(play: Play, frame: MeleeFrame, mech: Mech): void {
  const fighter = fighterOf(frame, mech.id);
  const dice = successes(fighter).filter((index) => {
    const { source } = present(fighter.pool[index], 'such die');
    return source === 'shield' ? shields(mech).length === 0 : !bladeOf(play, mech, source);
  });
  if (dice.length > 0) emit(play, { type: 'diceLost', mech: mech.id, dice });
}

/** F11. Answers the waiting strike: with a parry, or with null to take it. */
export function answerStrike(play: Play, frame: MeleeFrame, parriedWith: number[] | null): void {
  const { mech: striker, die, part } = present(frame.strike, 'strike to answer');
  const mech = mechOf(play.state, striker);
  const foe = foeIn(play, frame, mech);
  emit(play, { type: 'strikeAnswered', mech: foe.id, parriedWith });
  if (parriedWith) return;
  if (!part) return rollGrapple(play, mech, foe);
  emit(play, { type: 'locationRolled', mech: foe.id, die: null, named: part, struck: part });
  const weapon = bladeFor(play, frame, mech, die).name;
  land(play, foe, strikeBlow(play, frame, mech, die, part), { kind: 'strike', by: mech.id, weapon });
  if (isAlive(foe)) loseDice(play, frame, foe);
}
