import { characterOf } from '../model/state';
import { isMech, isStunned, type Unit } from '../model/unit';
import type { Boost, System, Trait } from '../pack/catalogue';
import { systemIn } from '../pack/lookup';
import type { LastingEffect } from '../pack/terms';
import type { Scene } from '../scene';

/** A system or a directive that works, and where it is carried. */
export interface Fitted<S extends System = System> {
  system: S;
  holder: Unit;
  slot: number;
}

/** O2. A mech's systems that are not destroyed, and the directive of its pilot. A pilot on foot has only the directive. */
export function systemsOf({ pack, state }: Scene, unit: Unit): Fitted[] {
  const pilot = characterOf(state, unit);
  const fitted: Fitted[] = [];
  for (const holder of pilot && pilot !== unit ? [unit, pilot] : [unit]) {
    holder.gear.forEach(({ item, destroyed }, slot) => {
      const system = !destroyed && systemIn(pack, item);
      if (system) fitted.push({ system, holder, slot });
    });
  }
  return fitted;
}

/** On foot, only what betters a Rodeo counts. */
export function boostOf(scene: Scene, unit: Unit, to: Boost): number {
  if (!isMech(unit) && to !== 'rodeo') return 0;
  let total = 0;
  for (const { system } of systemsOf(scene, unit))
    if (system.effect === 'bonus' && system.to === to) total += system.amount;
  return total;
}

/** On foot, only what speeds a Mount counts. */
export const hasTrait = (scene: Scene, unit: Unit, trait: Trait): boolean =>
  (isMech(unit) || trait === 'quickRelease') &&
  systemsOf(scene, unit).some(({ system }) => system.effect === 'trait' && system.trait === trait);

export const hasEffect = ({ effects }: Unit, kind: LastingEffect): boolean =>
  effects.some((each) => each.kind === kind);

export const effectAmount = ({ effects }: Unit, kind: LastingEffect): number =>
  effects.find((each) => each.kind === kind)?.amount ?? 0;

/** O20, O29. */
export const speedOf = (scene: Scene, unit: Unit): number =>
  isStunned(unit) ? 0 : Math.max(0, unit.spec.speed + boostOf(scene, unit, 'speed') - effectAmount(unit, 'slowed'));

export const sensorsOf = (scene: Scene, unit: Unit): number => unit.spec.sensors + boostOf(scene, unit, 'sensors');

export const heatCapOf = (scene: Scene, unit: Unit): number => unit.spec.heatCap + boostOf(scene, unit, 'heatCap');

export const hullOf = (unit: Unit): number => (hasEffect(unit, 'exposed') ? 0 : unit.spec.hull);

/** O7. How many levels a step may climb, or go down without a fall. */
export const strideOf = ({ spec }: Unit): number => Math.max(1, spec.size);
