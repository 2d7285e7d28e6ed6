import { distance } from '../board/hex';
import { heightAt, terrainAt } from '../board/map';
import type { Sight } from '../board/sight';
import { effectsOn, partnerInRange } from '../mech/abilities';
import { isWhole } from '../mech/stats';
import { activationOf, enemiesOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Condition, VolleyKind } from '../model/terms';
import type { Numbers } from '../pack/numbers';
import { boardIn, type Scene } from '../scene';

/** A condition that applies gives its dice; one whose number is 0 in this pack is left out. */
function given(applies: boolean, source: Condition['source'], dice: number): Condition[] {
  return applies && dice !== 0 ? [{ source, dice }] : [];
}

/** F3, F11. The conditions that bear on every attack, ranged or melee. */
export function attackConditions(scene: Scene, mech: Mech, target: Mech, jammed: boolean): Condition[] {
  const dice = scene.pack.numbers.conditions;
  const lent = (holder: Mech, kind: 'attackDice' | 'defenceDice', foe: Mech, sign: 1 | -1): Condition[] =>
    effectsOn(scene, holder, kind, foe).map(({ source, name, effect }) => ({
      source,
      dice: sign * effect.amount,
      name,
    }));
  return [
    ...given(partnerInRange(scene, mech) !== undefined, 'bond', dice.bond),
    ...lent(mech, 'attackDice', target, 1),
    ...given(target.prone, 'prone', dice.prone),
    ...lent(target, 'defenceDice', mech, -1),
    ...given(!isWhole(mech, 'head'), 'headless', -dice.headless),
    ...given(jammed, 'jam', -dice.jam),
  ];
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
  const penalty = (applies: boolean, source: keyof Numbers['conditions']): Condition[] => {
    const waiver = waivers.find(({ effect }) => effect.penalty === source);
    return applies && waiver ? [{ source, dice: 0, name: waiver.name }] : given(applies, source, -dice[source]);
  };
  const seen = shot.sight.clear;
  const cover = [
    ...penalty(shot.sight.wall !== null, 'hardCover'),
    ...penalty(seen && terrainAt(board, target.hex) === 'foliage', 'foliage'),
  ];
  const conditions = [
    ...given(seen && heightAt(board, mech.hex) > heightAt(board, target.hex), 'highGround', dice.highGround),
    ...given(target.locked, 'locked', dice.locked),
    ...given(shot.kind === 'overwatch', 'overwatch', dice.overwatch),
    ...attackConditions(scene, mech, target, shot.jammed),
    ...cover.sort((a, b) => a.dice - b.dice).slice(0, 1),
    ...penalty(
      enemiesOf(state, mech).some((enemy) => distance(enemy.hex, mech.hex) === 1),
      'adjacent',
    ),
    ...penalty(shot.kind === 'aimedShot', 'aimedShot'),
    ...penalty(shot.heavy && activationOf(state, mech)?.moved === true, 'heavy'),
    ...penalty(!seen, 'indirect'),
    ...penalty(shot.evaded, 'evade'),
    ...given(distance(mech.hex, target.hex) > shot.range, 'longRange', -pack.options.longRangePenalty),
  ];
  return conditions.sort((a, b) => Math.sign(b.dice) - Math.sign(a.dice));
}
