import type { ReactNode } from 'react';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { give, isBeyondUndo } from '../../store/match/commands';
import { usePlaybackOf, useStoreOf } from '../../store/match/hooks';
import { isPlaying } from '../../store/match/playback';
import { Button, type ButtonProps } from '../kit/Button';
import { useLatePress } from '../kit/latePress';

type AnswerProps<T extends Types> = ButtonProps & { game: Game<T>; commands: readonly NoInfer<T>['command'][] };

/** Gives commands. Those that would stand for good wait, if it comes up under a press that was meant for another. */
export function Answer<T extends Types>({ game, commands, ...button }: AnswerProps<T>): ReactNode {
  const store = useStoreOf(game);
  const playback = usePlaybackOf(game);
  const [ref, waiting] = useLatePress({ isFinal: () => isBeyondUndo(store, commands) });
  const idle = waiting || isPlaying(playback);
  const answer = (): void => {
    if (!idle) give(store, playback.shown.decisions, commands);
  };
  return <Button {...button} ref={ref} aria-disabled={idle} onClick={answer} />;
}
