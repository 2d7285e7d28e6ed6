import { useMemo } from 'react';
import type { GameEvent } from '../../../../engine/ironsprue/model/events';
import { type Cue, type CueOf, cuesOf } from './cues';
import { ironsprue } from '../../files/game';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { memoByIdentity } from '../../../../engine/core/memo';

/** Enough that each has run its course before it is dropped. */
const MOST_LIVE = 10;

const allCues = memoByIdentity(cuesOf);

/** The cues of the events from `from` up to `to`. */
export function cuesBetween(events: readonly GameEvent[], from: number, to: number): Cue[] {
  return allCues(events).filter(({ at }) => at >= from && at < to);
}

/** What has just been played, and not skipped or cut to. */
export function useLiveCues(): Cue[] {
  const { events, settled, cursor } = usePlaybackOf(ironsprue);
  return useMemo(() => cuesBetween(events, settled, cursor).slice(-MOST_LIVE), [events, settled, cursor]);
}

/** The parts that have come off in the game that is shown. */
export function useBreaks(): CueOf<'break'>[] {
  const { events, cursor } = usePlaybackOf(ironsprue);
  return useMemo(() => {
    const began = events.findLastIndex(({ type }, at) => at < cursor && type === 'teamsRevealed');
    return cuesBetween(events, began, cursor).filter((cue) => cue.kind === 'break');
  }, [events, cursor]);
}
