import type { ReactNode } from 'react';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { isPlaying } from '../../../../store/match/playback';
import { Line } from '../../../../ui/board/Lines';
import { FloatingWords, RECENT, type Said } from '../../../../ui/feel/FloatingWords';
import { tandem } from '../../files/game';
import type { Cue } from './cues';
import { cuesBetween } from './useCues';

const saidIn = (cues: readonly Cue[]): Said[] =>
  cues.flatMap(({ at, words }) => (words ? [{ ...words, at, cell: words.square }] : []));

/** What the dice have done, written over the unit that they did it to, and the line of the attack under way. */
export function Pops({ cues }: { cues: readonly Cue[] }): ReactNode {
  const playback = usePlaybackOf(tandem);
  const { events, cursor } = playback;
  const recent = isPlaying(playback) ? cuesBetween(events, cursor - RECENT, cursor) : [];
  const attack = recent.findLast((cue) => 'from' in cue);
  return (
    <>
      {attack && 'square' in attack && attack.kind !== 'harm' && (
        <Line from={attack.from} to={attack.square} look="possible" />
      )}
      <FloatingWords live={saidIn(cues)} between={(from, to) => saidIn(cuesBetween(events, from, to))} />
    </>
  );
}
