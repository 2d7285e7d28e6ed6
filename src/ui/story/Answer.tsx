import type { ReactNode } from 'react';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { give, isBeyondUndo } from '../../store/match/commands';
import { usePlaybackOf, useStoreOf } from '../../store/match/hooks';
import { isPlaying } from '../../store/match/playback';
import { Button, type ButtonProps } from '../kit/Button';
import { useLatePress } from '../kit/latePress';
import { useKeys } from '../kit/useKeys';

export interface AnswerProps<T extends Types> extends ButtonProps {
  game: Game<T>;
  commands: readonly NoInfer<T>['command'][];
  /** The odds that were shown for them. */
  odds?: NoInfer<T>['odds'];
  /** A key that presses it, such as `Enter`. */
  shortcut?: string;
  /** The player asked for it to come up, and so is ready for it. */
  expected?: boolean;
  onGiven?: () => void;
}

/** Gives commands. Those that would stand for good wait, if it comes up under a press that was meant for another. */
export function Answer<T extends Types>(props: AnswerProps<T>): ReactNode {
  const { game, commands, odds, shortcut, expected, onGiven, ...button } = props;
  const key = shortcut?.toLowerCase();
  const store = useStoreOf(game);
  const playback = usePlaybackOf(game);
  const [ref, waiting] = useLatePress({ key, expected, isFinal: () => isBeyondUndo(store, commands) });
  const idle = waiting || isPlaying(playback);
  const answer = (): void => {
    if (!idle && give(store, playback.shown.decisions, commands, { odds }) > 0) onGiven?.();
  };
  useKeys(key ? { [key]: answer } : {});
  return <Button {...button} ref={ref} aria-disabled={idle} aria-keyshortcuts={shortcut} onClick={answer} />;
}
