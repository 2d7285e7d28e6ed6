import type { Dice } from './dice';
import { type Refusal, refuse } from './refusal';
import type { Rules, SceneOf, Types } from './rules';

export type Stepped<T extends Types> =
  { refusal: Refusal } | { refusal: null; state: T['state']; events: T['event'][] };

/**
 * The one way for a game to change. The scene is left as it is, and a refused command rolls no die. `decision` is the
 * number of the decision being answered, which makes a double click or a late answer harmless.
 */
export function step<T extends Types>(
  rules: Rules<T>,
  scene: SceneOf<T>,
  decision: number,
  given: T['command'],
  dice: Dice,
): Stepped<T> {
  if (decision !== scene.state.decisions)
    return { refusal: refuse('stale', rules.commandRule, 'That choice has already been made.') };
  const command = rules.schemas.command.safeParse(given).data;
  if (!command) return { refusal: refuse('malformed', rules.commandRule, 'That is not a command of this game.') };
  const refusal = rules.refusal(scene, command);
  if (refusal) return { refusal };
  const play = { pack: scene.pack, state: rules.copy(scene.state), dice, events: [] };
  rules.perform(play, command);
  return { refusal: null, state: play.state, events: play.events };
}

/** The state that these events lead to, from the very beginning. */
export function fold<T extends Types>(rules: Rules<T>, events: readonly T['event'][]): T['state'] {
  const state = rules.empty();
  for (const event of events) rules.evolve(state, event);
  return state;
}
