import { useLayoutEffect } from 'react';
import type { MatchStore } from '../../../store/match/matchStore';
import { tabStore } from '../../../store/tabStore';

/** Where the reader is in the journal of the save `id`, as a number of events. A battle's replay leaves it there. */
const usePlace = tabStore('journal place', { id: '', at: 0 });

export const turnTo = (store: MatchStore, at: number): void =>
  usePlace.setState({ id: store.getState().match.save.id, at });

/** The moment that the journal is open at. If it was opened at a moment, that one. */
export function useJournalPlace(store: MatchStore): number {
  const { id, at } = usePlace();
  useLayoutEffect(() => {
    const { replaying, cursor } = store.getState().playback;
    if (replaying) turnTo(store, cursor);
  }, [store]);
  return id === store.getState().match.save.id ? at : 0;
}
