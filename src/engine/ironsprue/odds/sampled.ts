import { seededDice } from '../../core/dice';
import { hull, isWhole } from '../mech/stats';
import { mechOf } from '../model/lookup';
import { copyState, type State } from '../model/state';
import { LOCATIONS } from '../pack/build';
import type { Play, Scene } from '../scene';
import type { RangedAttack } from '../shot/plan';
import { fireAttack } from '../shot/volley';
import { addDamage, type AttackOdds, blankOdds, mechsAtRisk } from './figures';

/** Copies only as deep as a volley writes, since a whole copy takes longer than the volley itself. */
function shallowCopy(state: State): State {
  const mechs = state.mechs.map((mech) => ({
    ...mech,
    durability: { ...mech.durability },
    criticals: mech.criticals.slice(),
    loadUses: { ...mech.loadUses },
  }));
  return { ...state, mechs, frames: state.frames.map((frame) => ({ ...frame })) };
}

/** Fires the attack many times through the real resolver, on a fixed seed that has nothing to do with the game's. */
export function sampledOdds(scene: Scene, attack: RangedAttack, samples = 10_000): AttackOdds {
  const dice = seededDice('odds');
  const start = copyState(scene.state);
  const mechs = mechsAtRisk(attack).map(blankOdds);
  for (let sample = 0; sample < samples; sample++) {
    const play: Play = { pack: scene.pack, state: shallowCopy(start), dice, events: [] };
    fireAttack(play, attack);
    const criticallyHit = new Set<number>();
    let struck = -1;
    for (const event of play.events) {
      if (event.type === 'locationRolled') struck = event.mech;
      if (event.type === 'penetrationRolled' && event.result === 'critical') criticallyHit.add(struck);
    }
    for (const odds of mechs) {
      const [before, after] = [mechOf(scene.state, odds.mech), mechOf(play.state, odds.mech)];
      addDamage(odds, hull(before) - hull(after), 1 / samples);
      if (criticallyHit.has(odds.mech)) odds.anyCritical += 1 / samples;
      for (const part of LOCATIONS)
        if (isWhole(before, part) && !isWhole(after, part)) odds.breaks[part] += 1 / samples;
    }
  }
  return { mechs, margin: 1.96 * Math.sqrt(0.25 / samples) };
}
