import { createStore, type StoreApi } from 'zustand';
import { memo } from '../engine/core/memo';
import type { MatchStore } from './match/matchStore';
import { looksBack } from './matchScreens';
import { goTo, useScreen } from './screen';

/** The game chosen, if not the latest, and where the sheet opens: at its reviews, or so many pixels down. */
interface DebriefPlace {
  game: number | null;
  scroll: number | 'reviews';
}

const places = new WeakMap<MatchStore, StoreApi<DebriefPlace>>();

/** Where the reader is in one match's debrief. A look at the replay keeps the place, and any other way out forgets it. */
export const debriefPlaceOf = (store: MatchStore): StoreApi<DebriefPlace> =>
  memo(places, store, () => {
    const current = createStore<DebriefPlace>(() => ({ game: null, scroll: 0 }));
    const unsubscribe = useScreen.subscribe(({ screen }, before) => {
      if (!looksBack(screen)) current.setState(current.getInitialState());
      else if (screen === 'replay' && before.screen === 'debrief') current.setState({ scroll: scrollY });
    });
    store.signal.addEventListener('abort', unsubscribe);
    return current;
  });

export function rateGame(store: MatchStore): void {
  debriefPlaceOf(store).setState({ scroll: 'reviews' });
  goTo('debrief');
}
