import type { ReactNode } from 'react';
import type { Command } from '../../../engine/tandem/model/commands';
import { give, isBeyondUndo } from '../../../store/match/commands';
import { usePlaybackOf, useStoreOf } from '../../../store/match/hooks';
import { isPlaying } from '../../../store/match/playback';
import { Button, type ButtonProps } from '../../../ui/kit/Button';
import { useLatePress } from '../../../ui/kit/latePress';
import { tandem } from '../files/game';

/** Gives a command. One that would stand for good waits, if it comes up under a press that was meant for another. */
export function Answer({ command, ...button }: ButtonProps & { command: Command }): ReactNode {
  const store = useStoreOf(tandem);
  const playback = usePlaybackOf(tandem);
  const [ref, waiting] = useLatePress({ isFinal: () => isBeyondUndo(store, [command]) });
  const idle = waiting || isPlaying(playback);
  const answer = (): void => {
    if (!idle) give(store, playback.shown.decisions, [command]);
  };
  return <Button {...button} ref={ref} aria-disabled={idle} onClick={answer} />;
}
