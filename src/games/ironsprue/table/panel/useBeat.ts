import { useEffect, useState } from 'react';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import type { MatchStore } from '../../../../store/match/matchStore';
import type { TableView } from '../tableView';

const BEAT_MS = 350;
/** Longer after an activation that ended by itself, which its player may be about to end out of habit. */
const LONG_BEAT_MS = 1000;

function endedByItself(store: MatchStore<Ironsprue>): boolean {
  const { events } = store.getState().playback;
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'decided'));
  return latest.findIndex(({ type }) => type === 'activationClosed') > 1;
}

/**
 * True for a moment after the question changes. A press in that moment was meant for the last question, and must not
 * answer this one, which may be the opponent's.
 */
export function useBeat({ scene: { state }, decision, store }: TableView): boolean {
  const question = decision && [decision.kind, decision.side, state.round, openFrame(state, 'activation')?.mech].join();
  const [heard, setHeard] = useState(question);
  useEffect(() => {
    const timer = setTimeout(
      () => setHeard(question),
      question === null ? 0 : endedByItself(store) ? LONG_BEAT_MS : BEAT_MS,
    );
    return () => clearTimeout(timer);
  }, [question, store]);
  return question !== null && question !== heard;
}
