import type { Dice } from './dice';
import type { PlayOf, Rules, SceneOf, Types } from './rules';

export interface SceneTools<T extends Types> {
  /** Records an event and applies it at once, since the next rule depends on it. */
  emit: (play: PlayOf<T>, event: T['event']) => void;
  /** A play on a copy of the scene, which itself stays as it is. */
  playOn: (scene: SceneOf<T>, dice: Dice) => PlayOf<T>;
}

export const sceneTools = <T extends Types>(evolve: Rules<T>['evolve'], copy: Rules<T>['copy']): SceneTools<T> => ({
  emit(play, event) {
    play.events.push(event);
    evolve(play.state, event);
  },
  playOn: ({ pack, state }, dice) => ({ pack, state: copy(state), dice, events: [] }),
});
