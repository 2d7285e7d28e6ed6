import { useMemo } from 'react';
import { memo } from '../../engine/core/memo';
import { type LogEntry, type LogLine, withNotes } from '../../saves/log';
import { useHints, useMatch, useNotes, usePlayback } from '../../store/match/hooks';

const logs = new WeakMap<object, LogLine[]>();

/** The whole match in sentences, with those whose dice are still to land. */
export const useLogLines = (): LogLine[] =>
  useMatch(({ match: { game, pack }, playback: { events } }) =>
    memo(logs, events, () => game.telling.log(pack, events)),
  );

export function useLogEntries(): LogEntry[] {
  const [lines, notes, hints] = [useLogLines(), useNotes(), useHints()];
  const last = usePlayback(({ events }) => events.length);
  return useMemo(() => withNotes(lines, notes, last, hints), [lines, notes, last, hints]);
}
