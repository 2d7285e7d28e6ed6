import { useEffect, useMemo } from 'react';
import { memoByIdentity } from '../../engine/core/memo';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { usePlaybackOf, useStoreOf } from '../../store/match/hooks';
import { useMuted } from '../../store/muting';
import { SoundPlayer, type Voice } from '../table/SoundPlayer';

/** Enough that each has run its course before it is dropped. */
const MOST_LIVE = 10;

interface CueTrack<T extends Types, Cue> {
  /** The cues of the events from `from` up to `to`. */
  cuesBetween: (events: readonly T['event'][], from: number, to: number) => Cue[];
  /** What has just been played, and not skipped or cut to. */
  useLiveCues: () => Cue[];
  /** Sounds each cue as the cursor passes it. */
  useSounds: (soundOf: (cue: Cue) => readonly Voice[]) => void;
}

/** A game's cues, which are things to see and hear as event number `at` is shown. */
export function cueTrack<T extends Types, Cue extends { at: number }>(
  game: Game<T>,
  cuesOf: (events: readonly T['event'][]) => Cue[],
): CueTrack<T, Cue> {
  const allCues = memoByIdentity(cuesOf);
  const cuesBetween = (events: readonly T['event'][], from: number, to: number): Cue[] =>
    allCues(events).filter(({ at }) => at >= from && at < to);

  function useLiveCues(): Cue[] {
    const { events, settled, cursor } = usePlaybackOf(game);
    return useMemo(() => cuesBetween(events, settled, cursor).slice(-MOST_LIVE), [events, settled, cursor]);
  }

  function useSounds(soundOf: (cue: Cue) => readonly Voice[]): void {
    const store = useStoreOf(game);
    useEffect(() => {
      const player = new SoundPlayer();
      const unsubscribe = store.subscribe(({ playback: { events, cursor, settled } }, { playback: before }) => {
        if (useMuted.getState()) return;
        for (const cue of cuesBetween(events, Math.max(settled, before.cursor), cursor)) player.play(soundOf(cue));
      });
      return () => {
        unsubscribe();
        player.close();
      };
    }, [store, soundOf]);
  }

  return { cuesBetween, useLiveCues, useSounds };
}
