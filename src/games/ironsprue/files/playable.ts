import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import { activationOptions, optionsFor } from '../../../engine/ironsprue/flow/options';
import { Inconsistency } from '../../../engine/core/inconsistency';
import { attackSuccesses, bladeFor } from '../../../engine/ironsprue/melee/strike';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import { mechOf, openFrame, playerOf } from '../../../engine/ironsprue/model/lookup';
import type { Scene } from '../../../engine/ironsprue/scene';

/** What a match waits for, or in sentences why it cannot be played on. A finished match has neither. */
export type Prospect = { decision: Decision | null; obstacle: null } | { decision: null; obstacle: string };

const stoppedBy = (obstacle: string): Prospect => ({ decision: null, obstacle });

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

function ask(scene: Scene): Prospect {
  const decision = pendingDecision(scene);
  if (!decision) return stoppedBy('It was saved at a choice that this version of the rules does not offer.');
  checkBlades(scene);
  // An activation has hundreds of answers, and one is enough.
  const answers =
    decision.kind === 'activation' ? activationOptions(scene, 'endActivation') : optionsFor(scene, decision);
  if (answers.length > 0) return { decision, obstacle: null };
  const { name, roster } = playerOf(scene.state, decision.side);
  const [fault] = scene.state.phase === 'picks' ? rosterFaults(scene.pack, roster) : [];
  return stoppedBy(
    fault
      ? `${name} has no team that this version’s rules allow. ${fault.message}`
      : `${name} has a choice to make, and this version’s rules allow no answer to it.`,
  );
}

/** Asks today's rules about a match as it stands. It may have been played so far under rules that have since been fixed. */
export function prospectOf(scene: Scene): Prospect {
  if (scene.state.phase === 'over') return { decision: null, obstacle: null };
  try {
    return ask(scene);
  } catch (error) {
    if (!(error instanceof Inconsistency)) throw error;
    return stoppedBy(`This version’s rules cannot finish what was under way: ${error.message}.`);
  }
}
