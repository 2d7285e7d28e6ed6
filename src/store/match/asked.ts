import { useMemo } from 'react';
import { prospectOf } from '../../engine/core/prospect';
import type { SceneOf, Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { usePlaybackOf, useSeats, useStoreOf } from './hooks';
import { isPlaying } from './playback';

/** The game as it is shown. While dice are still landing there is no decision yet, and in a replay never. */
export interface Asked<T extends Types> {
  scene: SceneOf<T>;
  playing: boolean;
  /** What a person is asked. */
  decision: T['decision'] | null;
  /** What a bot is asked, for which the table offers nothing. */
  botDecision: T['decision'] | null;
  /** Why nobody can be asked anything, in a match that is not over. */
  obstacle: string | null;
}

export function useAsked<T extends Types>(game: Game<T>): Asked<T> {
  const { pack, state } = useStoreOf(game).getState().match;
  const playback = usePlaybackOf(game);
  const { shown } = playback;
  const playing = isPlaying(playback);
  const seats = useSeats();
  const scene = useMemo(() => ({ pack, state: shown }), [pack, shown]);
  return useMemo(() => {
    // The shown state cannot tell whether a mech may react with a module that is still a secret.
    const { decision = null, obstacle = null } = playing ? {} : prospectOf(game.rules, { pack, state });
    const byBot = decision !== null && seats[decision.side].kind === 'bot';
    return { scene, playing, decision: byBot ? null : decision, botDecision: byBot ? decision : null, obstacle };
  }, [game, pack, state, scene, playing, seats]);
}
