import { rosterFaults } from '../build/legality';
import { activationOptions, optionsFor } from './options';
import { attackSuccesses, bladeFor } from '../melee/strike';
import type { Decision } from '../model/decisions';
import { mechOf, openFrame, playerOf } from '../model/lookup';
import type { Scene } from '../scene';

/** Every melee die that is still to strike has a weapon that can. */
function checkBlades(scene: Scene): void {
  const { state } = scene;
  const melee = openFrame(state, 'melee');
  if (!melee) return;
  for (const fighter of melee.fighters) {
    for (const die of attackSuccesses(fighter)) bladeFor(scene, melee, mechOf(state, fighter.mech), die);
  }
  if (melee.strike) bladeFor(scene, melee, mechOf(state, melee.strike.mech), melee.strike.die);
}

/** Why today's rules allow no answer to the decision that a saved game waits for, or null if they allow one. */
export function obstacleTo(scene: Scene, decision: Decision): string | null {
  checkBlades(scene);
  // An activation has hundreds of answers, and one is enough.
  const answers =
    decision.kind === 'activation' ? activationOptions(scene, 'endActivation') : optionsFor(scene, decision);
  if (answers.length > 0) return null;
  const { name, roster } = playerOf(scene.state, decision.side);
  const [fault] = scene.state.phase === 'picks' ? rosterFaults(scene.pack, roster) : [];
  return fault
    ? `${name} has no team that this version’s rules allow. ${fault.message}`
    : `${name} has a choice to make, and this version’s rules allow no answer to it.`;
}
