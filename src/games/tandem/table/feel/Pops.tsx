import clsx from 'clsx';
import type { ReactNode } from 'react';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { isPlaying } from '../../../../store/match/playback';
import { Line } from '../../../../ui/board/Lines';
import { Pop } from '../../../../ui/board/Pop';
import { tandem } from '../../files/game';
import type { Cue } from './cues';
import styles from './pops.module.css';
import { cuesBetween } from './useCues';

/** How many events back the words of a still picture may be from. */
const RECENT = 4;
const LINES = 3;

/**
 * What the dice have done, written over the unit that they did it to, and the line of the attack under way. The words
 * float away. In a paused replay, or with reduced motion, the latest stand still instead.
 */
export function Pops({ cues }: { cues: readonly Cue[] }): ReactNode {
  const playback = usePlaybackOf(tandem);
  const { events, cursor, settled } = playback;
  const recent = isPlaying(playback) ? cuesBetween(events, cursor - RECENT, cursor) : [];
  const latest = recent.findLast(({ words }) => words);
  const attack = recent.findLast((cue) => 'from' in cue);
  const said = [...(latest && latest.at < settled ? [latest] : []), ...cues];
  return (
    <>
      {attack && 'square' in attack && attack.kind !== 'harm' && (
        <Line from={attack.from} to={attack.square} look="possible" />
      )}
      {said.map(({ at, words }) => {
        if (!words) return null;
        const { square, text, tone } = words;
        // Words that go up together, over one square, take a line each.
        const line = cuesBetween(events, at - 2, at).filter((cue) => cue.words?.square === square).length % LINES;
        const look = clsx(
          tone === 'good' && styles.helpful,
          at >= settled && styles.floating,
          at === latest?.at && styles.latest,
        );
        return (
          <Pop key={at} cell={square} lift={30 - 26 * line} loud={tone === 'loud'} className={look}>
            {text}
          </Pop>
        );
      })}
    </>
  );
}
