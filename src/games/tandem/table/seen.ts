import { stateSeenBy } from '../../../engine/tandem/model/secrets';
import { GM, type State } from '../../../engine/tandem/model/state';
import { isStanding, UNVEILED } from '../../../engine/tandem/model/unit';
import type { Tandem } from '../../../engine/tandem/types';
import type { Asked } from '../../../store/match/asked';

/** The question and the scene for whoever has the screen. */
export interface Seen extends Asked<Tandem> {
  /** T18. The GM is to be asked, once the players have looked away. Until then there is no `decision`. */
  handingOver: boolean;
  /** The scene shows what the players may not see. */
  secret: boolean;
}

const hasSecrets = ({ units }: State): boolean =>
  units.some((unit) => isStanding(unit) && (unit.veil.block || unit.veil.secret));

/** Views hide whatever is veiled, so the GM's state has no veils. */
function gmState(state: State): State {
  const seen = stateSeenBy(state, GM);
  return { ...seen, units: seen.units.map((unit) => ({ ...unit, veil: UNVEILED })) };
}

/** `whole` is the state with its secrets. A GM who is `alone`, against a bot, has nobody to hide them from. */
export function seenOf(asked: Asked<Tandem>, whole: State, gm: 'away' | 'looking' | 'alone'): Seen {
  const { scene, decision } = asked;
  if (decision?.side !== GM || !hasSecrets(scene.state)) return { ...asked, handingOver: false, secret: false };
  if (gm === 'away') return { ...asked, decision: null, handingOver: true, secret: false };
  return { ...asked, scene: { pack: scene.pack, state: gmState(whole) }, handingOver: false, secret: gm === 'looking' };
}
