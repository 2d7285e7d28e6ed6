import type { Dice } from '../../../../src/engine/core/dice';
import { changeHeat } from '../../../../src/engine/ironsprue/mech/heat';
import { hull, isWhole } from '../../../../src/engine/ironsprue/mech/stats';
import { isAlive, mechOf } from '../../../../src/engine/ironsprue/model/lookup';
import type { State } from '../../../../src/engine/ironsprue/model/state';
import { addDamage, blankOdds, type MechOdds, mechsAtRisk } from '../../../../src/engine/ironsprue/odds/figures';
import { LOCATIONS } from '../../../../src/engine/ironsprue/pack/build';
import { playOn, type Scene } from '../../../../src/engine/ironsprue/scene';
import { type RangedAttack, replanVolley, type Volley } from '../../../../src/engine/ironsprue/shot/plan';
import { rollConditions } from '../../../../src/engine/ironsprue/shot/rolls';
import { fireProjectile } from '../../../../src/engine/ironsprue/shot/volley';
import { everyWay } from '../../../support/everyWay';

interface World {
  state: State;
  volley: Volley;
  condition: number;
  criticallyHit: number[];
  volleysThatHit: number[];
}
type Worlds = [World, number][];

/** Takes one step from every world, and merges those that the rest of the attack cannot tell apart. */
function spread(worlds: Worlds, step: (world: World) => Iterable<[World, number]>): Worlds {
  const merged = new Map<string, [World, number]>();
  for (const [before, soFar] of worlds) {
    for (const [world, chance] of step(before)) {
      const { state, volley, condition, criticallyHit, volleysThatHit } = world;
      const mechs = state.mechs.map(
        (mech) => `${Object.values(mech.durability)} ${mech.criticals.toSorted()} ${mech.heat}`,
      );
      const key = [
        mechs,
        JSON.stringify([state.frames, volley.conditions, volley.pen, volley.armor, volley.guard]),
        condition,
        criticallyHit,
        volleysThatHit,
      ].join('|');
      merged.set(key, [world, (merged.get(key)?.[1] ?? 0) + soFar * chance]);
    }
  }
  return [...merged.values()];
}

const including = (values: number[], value: number) => [...new Set([...values, value])].sort();

/** Adds one way that the dice can fall to a mech's odds. */
export function tallyHarm(odds: MechOdds, from: State, to: State, criticallyHit: boolean, chance: number) {
  const [before, after] = [mechOf(from, odds.mech), mechOf(to, odds.mech)];
  addDamage(odds, hull(before) - hull(after), chance);
  if (criticallyHit) odds.anyCritical += chance;
  for (const part of LOCATIONS) if (isWhole(before, part) && !isWhole(after, part)) odds.breaks[part] += chance;
}

/** The odds of an attack by brute force: the real resolver, fired one projectile at a time on every fall of the dice. */
export function enumeratedOdds({ pack, state }: Scene, attack: RangedAttack) {
  const fire = (world: World, index: number, dice: Dice): World => {
    const play = playOn({ pack, state: world.state }, dice);
    fireProjectile(play, mechOf(play.state, attack.mech), world.volley, world.condition);
    const after = { ...world, state: play.state };
    let struck = -1;
    for (const event of play.events) {
      if (event.type === 'hitRolled' && event.hit) after.volleysThatHit = including(after.volleysThatHit, index);
      if (event.type === 'locationRolled') struck = event.mech;
      if (event.type === 'penetrationRolled' && event.result === 'critical') {
        after.criticallyHit = including(after.criticallyHit, struck);
      }
    }
    return after;
  };

  const begin = (world: World, index: number, dice: Dice): World => {
    const play = playOn({ pack, state: world.state }, dice);
    const volley = index === 0 ? attack.volleys[0] : replanVolley(play, attack, attack.volleys[index]);
    changeHeat(play, mechOf(play.state, attack.mech), volley.heat + (index === 0 ? attack.extraHeat : 0), 'weapon');
    return { ...world, state: play.state, volley, condition: rollConditions(dice, volley.conditions).result };
  };

  let worlds: Worlds = [[{ state, volley: attack.volleys[0], condition: 0, criticallyHit: [], volleysThatHit: [] }, 1]];
  for (const [index, volley] of attack.volleys.entries()) {
    worlds = spread(worlds, (world) => everyWay((dice) => begin(world, index, dice)));
    for (let shot = 0; shot < volley.shots; shot++) {
      worlds = spread(worlds, (world) => {
        const target = mechOf(world.state, volley.target);
        if (!isAlive(target)) return [[world, 1]];
        return everyWay((dice) => fire(world, index, dice), target.spec.hitTable);
      });
    }
  }

  const mechs = mechsAtRisk(attack).map(blankOdds);
  const anyHit = attack.volleys.map(() => 0);
  for (const [world, chance] of worlds) {
    for (const index of world.volleysThatHit) anyHit[index] += chance;
    for (const odds of mechs) tallyHarm(odds, state, world.state, world.criticallyHit.includes(odds.mech), chance);
  }
  return { mechs, anyHit };
}
