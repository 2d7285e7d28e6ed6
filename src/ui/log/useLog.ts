import { useMemo } from 'react';
import type { LogLine } from '../../saves/log';
import { useMatch, useMatchStore, usePlayback } from '../../store/match/hooks';
import type { DiceOf } from './LineDice';

/** The match in sentences, and the dice behind them. */
export function useLog(): { lines: LogLine[]; diceOf: DiceOf } {
  const { telling } = useMatchStore().game;
  const pack = useMatch(({ match }) => match.pack);
  const events = usePlayback((playback) => playback.events);
  return useMemo(
    () => ({ lines: telling.log(pack, events), diceOf: (at, end) => telling.diceBehind(events.slice(0, end), at) }),
    [telling, pack, events],
  );
}
