import { distance } from '../../core/hex';
import { areBonded } from '../build/kinship';
import { memoLast } from '../../core/memo';
import { opponent } from '../../core/sides';
import { activationOf, alliesOf, isAlive } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Ability, AmountEffect, Effect, Support, Trigger } from '../pack/ability';
import { atLocation, byLocation, type Location } from '../pack/build';
import { boardIn, type Scene } from '../scene';
import { isWorking, lostParts } from './stats';

export interface HeldAbility extends Ability {
  source: 'ability' | 'support';
  /** The mech whose pilot or Back gives it. */
  from: Mech;
}

const holding = ({ name, when, effect }: Ability, source: HeldAbility['source'], from: Mech): HeldAbility => ({
  name,
  when,
  effect,
  source,
  from,
});

/** C6. The effect that a mech's Back lends now, if any. */
export function supportOf(mech: Mech): Support | undefined {
  const { support } = mech.spec.parts.back;
  return support && isAlive(mech) && isWorking(mech, 'back') ? support : undefined;
}

/** D3, C6. What a mech can draw on where it stands, whether or not each trigger is met. */
export function abilitiesHeld({ state }: Scene, mech: Mech): HeldAbility[] {
  const held: HeldAbility[] = [];
  if (mech.abilityThrough !== null) held.push(holding(mech.spec.pilot.ability, 'ability', mech));
  for (const ally of state.mechs) {
    const support = supportOf(ally);
    if (!support || ally.side !== mech.side || !isAlive(mech)) continue;
    const repeated = held.some(({ source, name }) => source === 'support' && name === support.name);
    if (!repeated && distance(ally.hex, mech.hex) <= support.radius) {
      held.push(holding(support, 'support', ally));
    }
  }
  return held;
}

/** A trigger about the foe is not met outside an attack, and one about moving not outside the mech's own activation. */
export function isTriggered(scene: Scene, when: Trigger, mech: Mech, foe?: Mech): boolean {
  const activation = activationOf(scene.state, mech);
  switch (when.kind) {
    case 'always':
      return true;
    case 'stoodStill':
      return activation?.moved === false;
    case 'movedFar':
      return activation !== undefined && distance(activation.start, mech.hex) >= when.hexes;
    case 'charging':
      return activation?.taken.includes('charge') === true;
    case 'inZone':
      return boardIn(scene).zones.some((zone) => zone.includes(mech.hex));
    case 'alone':
      return isAlive(mech) && alliesOf(scene.state, mech).every((ally) => distance(ally.hex, mech.hex) > when.hexes);
    case 'hot':
      return mech.heat >= when.heat;
    case 'maimed':
      return lostParts(mech).length >= when.parts;
    case 'behind':
      return scene.state.score[opponent(mech.side)] - scene.state.score[mech.side] >= when.points;
    case 'foeLocked':
      return foe?.locked === true;
    case 'foeMaimed':
      return foe !== undefined && lostParts(foe).length > 0;
    case 'foeWithin':
      return foe !== undefined && distance(mech.hex, foe.hex) <= when.hexes;
    case 'foeBeyond':
      return foe !== undefined && distance(mech.hex, foe.hex) > when.hexes;
  }
}

/** E9. The scene as it will be once the active mech has declared a Charge, for pricing that Charge beforehand. */
export function whileCharging({ pack, state }: Scene): Scene {
  const frames = state.frames.map((frame) =>
    frame.kind === 'activation' ? { ...frame, taken: [...frame.taken, 'charge' as const] } : frame,
  );
  return { pack, state: { ...state, frames } };
}

type Acting<K extends Effect['kind']> = HeldAbility & { effect: Effect & { kind: K } };

/** For each side, the kinds of effect that its Backs lend. A list of mechs is only ever replaced, never changed. */
const lentKinds = memoLast((mechs: readonly Mech[]) => {
  const kinds: [Effect['kind'][], Effect['kind'][]] = [[], []];
  for (const { side, spec } of mechs)
    if (spec.parts.back.support) kinds[side].push(spec.parts.back.support.effect.kind);
  return kinds;
});

/** Whether a mech's pilot, or any Back of its team, has an effect of this kind at all. */
export const mayHave = ({ state }: Scene, mech: Mech, kind: Effect['kind']): boolean =>
  mech.spec.pilot.ability.effect.kind === kind || lentKinds(state.mechs)[mech.side].includes(kind);

const NONE: readonly never[] = [];

/** The Abilities and support effects of one kind that apply to a mech now. */
export function effectsOn<K extends Effect['kind']>(
  scene: Scene,
  mech: Mech,
  kind: K,
  foe?: Mech,
): readonly Acting<K>[] {
  // Nearly every question is about an effect that nobody has, and this answers those without building a list.
  if (!mayHave(scene, mech, kind)) return NONE;
  return abilitiesHeld(scene, mech).filter(
    (held): held is Acting<K> => held.effect.kind === kind && isTriggered(scene, held.when, mech, foe),
  );
}

export function bonusOf(scene: Scene, mech: Mech, kind: AmountEffect, foe?: Mech): number {
  let bonus = 0;
  for (const { effect } of effectsOn(scene, mech, kind, foe)) bonus += effect.amount;
  return bonus;
}

/** D4. The living bond partner, if it is near enough. */
export function partnerInRange({ pack, state }: Scene, mech: Mech): Mech | undefined {
  if (!isAlive(mech)) return undefined;
  const isNear = (ally: Mech): boolean => distance(ally.hex, mech.hex) <= pack.numbers.activation.bondRange;
  return state.mechs.find(
    (ally) =>
      ally.side === mech.side &&
      ally.id !== mech.id &&
      isAlive(ally) &&
      isNear(ally) &&
      areBonded(mech.spec.pilot, ally.spec.pilot),
  );
}

/** C1, E3, G2. Brace and Abilities add to Armor even when Stress has stripped it. */
export function armorsOf(scene: Scene, mech: Mech, attacker?: Mech): Record<Location, number> {
  const added = (mech.braced ? scene.pack.numbers.activation.braceArmor : 0) + bonusOf(scene, mech, 'armor', attacker);
  return byLocation(
    (part) => added + (mech.exposed > 0 ? 0 : atLocation<{ armor: number }>(mech.spec.parts, part).armor),
  );
}

export const armorOf = (scene: Scene, mech: Mech, part: Location, attacker?: Mech): number =>
  armorsOf(scene, mech, attacker)[part];
