import { useMemo } from 'react';
import { type CueOf, cuesOf } from './cues';
import { ironsprue } from '../../files/game';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { cueTrack } from '../../../../ui/feel/cueTrack';

const track = cueTrack(ironsprue, cuesOf);
export const { useLiveCues, useSounds } = track;

/** The parts that have come off in the game that is shown. */
export function useBreaks(): CueOf<'break'>[] {
  const { events, cursor } = usePlaybackOf(ironsprue);
  return useMemo(() => {
    const began = events.findLastIndex(({ type }, at) => at < cursor && type === 'teamsRevealed');
    return track.cuesBetween(events, began, cursor).filter((cue) => cue.kind === 'break');
  }, [events, cursor]);
}
