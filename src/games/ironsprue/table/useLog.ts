import { useMemo } from 'react';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { LogLine } from '../../../saves/log';
import { fold } from '../../../engine/core/step';
import { ironsprue } from '../files/game';
import { usePlaybackOf } from '../../../store/match/hooks';
import type { DiceOf } from '../../../ui/log/LineDice';
import { lineDice } from '../words/lineDice';
import { logOf } from '../words/log';
import { ironsprueRules } from '../../../engine/ironsprue/rules';

/** The open match in sentences, and the dice behind them. */
export function useLog(pack: Pack): { lines: LogLine[]; diceOf: DiceOf } {
  const { events } = usePlaybackOf(ironsprue);
  return useMemo(
    () => ({
      lines: logOf(pack, events),
      diceOf: (at, end) => lineDice(fold(ironsprueRules, events.slice(0, at + 1)), events.slice(0, end), at),
    }),
    [pack, events],
  );
}
