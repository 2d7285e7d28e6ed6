import { Inconsistency } from './inconsistency';
import type { Rules, SceneOf, Types } from './rules';

/** What a match waits for, or in sentences why it cannot be played on. A finished match has neither. */
export type Prospect<T extends Types> =
  { decision: T['decision'] | null; obstacle: null } | { decision: null; obstacle: string };

/** Asks today's rules about a match as it stands. It may have been played so far under rules that have since been fixed. */
export function prospectOf<T extends Types>(rules: Rules<T>, scene: SceneOf<T>): Prospect<T> {
  if (rules.result(scene.state)) return { decision: null, obstacle: null };
  try {
    const decision = rules.pending(scene);
    const obstacle = decision
      ? rules.obstacle(scene, decision)
      : 'It was saved at a choice that this version of the rules does not offer.';
    return obstacle === null ? { decision, obstacle } : { decision: null, obstacle };
  } catch (error) {
    if (!(error instanceof Inconsistency)) throw error;
    return { decision: null, obstacle: `This version’s rules cannot finish what was under way: ${error.message}.` };
  }
}
