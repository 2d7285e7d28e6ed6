import { distance } from '../../core/hex';
import { heightAt, terrainAt } from '../board/map';
import type { Sight } from '../board/sight';
import { effectsOn, partnerInRange } from '../mech/abilities';
import { isWhole } from '../mech/stats';
import { activationOf, enemiesOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Condition, VolleyKind } from '../model/terms';
import type { Numbers } from '../pack/numbers';
import { boardIn, type Scene } from '../scene';

/** A condition gives its dice, and one whose number is 0 in this pack is left out. */
function give(conditions: Condition[], source: Condition['source'], dice: number): void {
  if (dice !== 0) conditions.push({ source, dice });
}

/** F3, F11. The conditions that bear on every attack, ranged or melee. They go on the end of `conditions`. */
export function attackConditions(
  scene: Scene,
  mech: Mech,
  target: Mech,
  jammed: boolean,
  conditions: Condition[] = [],
): Condition[] {
  const dice = scene.pack.numbers.conditions;
  if (partnerInRange(scene, mech)) give(conditions, 'bond', dice.bond);
  for (const { source, name, effect } of effectsOn(scene, mech, 'attackDice', target))
    conditions.push({ source, dice: effect.amount, name });
  if (target.prone) give(conditions, 'prone', dice.prone);
  for (const { source, name, effect } of effectsOn(scene, target, 'defenceDice', mech))
    conditions.push({ source, dice: -effect.amount, name });
  if (!isWhole(mech, 'head')) give(conditions, 'headless', -dice.headless);
  if (jammed) give(conditions, 'jam', -dice.jam);
  return conditions;
}

export interface ShotSituation {
  kind: VolleyKind;
  sight: Sight;
  range: number;
  heavy: boolean;
  jammed: boolean;
  evaded: boolean;
}

/** F3. A penalty that an Ability cancels stays in the list, with no dice and the Ability's name. */
export function shotConditions(scene: Scene, mech: Mech, target: Mech, shot: ShotSituation): Condition[] {
  const { pack, state } = scene;
  const board = boardIn(scene);
  const dice = pack.numbers.conditions;
  const waivers = effectsOn(scene, mech, 'ignorePenalty', target);
  const conditions: Condition[] = [];
  const penalize = (source: keyof Numbers['conditions'], among = conditions): void => {
    const waiver = waivers.find(({ effect }) => effect.penalty === source);
    if (waiver) among.push({ source, dice: 0, name: waiver.name });
    else give(among, source, -dice[source]);
  };
  const seen = shot.sight.clear;
  if (seen && heightAt(board, mech.hex) > heightAt(board, target.hex)) give(conditions, 'highGround', dice.highGround);
  if (target.locked) give(conditions, 'locked', dice.locked);
  if (shot.kind === 'overwatch') give(conditions, 'overwatch', dice.overwatch);
  attackConditions(scene, mech, target, shot.jammed, conditions);
  const cover: Condition[] = [];
  if (shot.sight.wall !== null) penalize('hardCover', cover);
  if (seen && terrainAt(board, target.hex) === 'foliage') penalize('foliage', cover);
  if (cover.length > 0) conditions.push(cover.reduce((worst, each) => (each.dice < worst.dice ? each : worst)));
  if (enemiesOf(state, mech).some((enemy) => distance(enemy.hex, mech.hex) === 1)) penalize('adjacent');
  if (shot.kind === 'aimedShot') penalize('aimedShot');
  if (shot.heavy && activationOf(state, mech)?.moved) penalize('heavy');
  if (!seen) penalize('indirect');
  if (shot.evaded) penalize('evade');
  if (distance(mech.hex, target.hex) > shot.range) give(conditions, 'longRange', -pack.options.longRangePenalty);
  return conditions.length < 2 ? conditions : conditions.sort((a, b) => Math.sign(b.dice) - Math.sign(a.dice));
}
