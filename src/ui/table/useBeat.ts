import { useEffect, useState } from 'react';
import { useMatchStore } from '../../store/match/hooks';
import type { MatchStore } from '../../store/match/matchStore';

const BEAT_MS = 350;
/** Longer after a turn that ended by itself, which its player may be about to end out of habit. */
const LONG_BEAT_MS = 1000;

function endedByItself(store: MatchStore, turnEnd: string): boolean {
  const { events } = store.getState().playback;
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'decided'));
  return latest.findIndex(({ type }) => type === turnEnd) > 1;
}

/**
 * True for a moment after the question changes. A press in that moment was meant for the last question, and must not
 * answer this one, which may be the opponent's. `turnEnd` is the type of the game's event for the end of a turn.
 */
export function useBeat(question: string | null, turnEnd: string): boolean {
  const store = useMatchStore();
  const [heard, setHeard] = useState(question);
  useEffect(() => {
    const timer = setTimeout(
      () => setHeard(question),
      question === null ? 0 : endedByItself(store, turnEnd) ? LONG_BEAT_MS : BEAT_MS,
    );
    return () => clearTimeout(timer);
  }, [question, store, turnEnd]);
  return question !== null && question !== heard;
}
