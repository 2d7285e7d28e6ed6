import type { PlayOf, SceneOf, Types } from './rules';

/** How a game gets from one decision to the next. */
interface Flow<T extends Types> {
  /** Ends what is over, before each step, and tells whether the whole game is. */
  settle(play: PlayOf<T>): boolean;
  /** Null when the rules have something to do by themselves. */
  pending(scene: SceneOf<T>): T['decision'] | null;
  /** The answer to a decision that is no choice. */
  soleAnswer(scene: SceneOf<T>, decision: T['decision']): T['command'] | null;
  answer(play: PlayOf<T>, command: T['command'], decision: T['decision']): void;
  /** Does the next thing that needs no decision. */
  advance(play: PlayOf<T>): void;
}

/** What runs the rules until someone has a real choice to make, or the game is over. */
export const runnerOf =
  <T extends Types>(flow: Flow<T>) =>
  (play: PlayOf<T>): void => {
    while (!flow.settle(play)) {
      const decision = flow.pending(play);
      const only = decision && flow.soleAnswer(play, decision);
      if (decision && only) flow.answer(play, only, decision);
      else if (decision) return;
      else flow.advance(play);
    }
  };
