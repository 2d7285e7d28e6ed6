import { createStore, type StoreApi } from 'zustand';
import { memo } from '../../../engine/core/memo';
import type { Side } from '../../../engine/core/sides';
import type { Review } from '../../../saves/save';
import { annotate } from '../../../store/match/commands';
import type { MatchStore } from '../../../store/match/matchStore';
import { looksBack } from '../../../store/matchScreens';
import { goTo, useScreen } from '../../../store/screen';

/** The game chosen, if not the latest, and where the sheet opens: at its reviews, or so many pixels down. */
interface Reading {
  game: number | null;
  place: number | 'reviews';
}

const readings = new WeakMap<MatchStore, StoreApi<Reading>>();

/** Where the reader is in one match's debrief. A look at the replay keeps the place, and any other way out forgets it. */
export const readingOf = (store: MatchStore): StoreApi<Reading> =>
  memo(readings, store, () => {
    const reading = createStore<Reading>(() => ({ game: null, place: 0 }));
    const unsubscribe = useScreen.subscribe(({ screen }, before) => {
      if (!looksBack(screen)) reading.setState(reading.getInitialState());
      else if (screen === 'replay' && before.screen === 'debrief') reading.setState({ place: scrollY });
    });
    store.signal.addEventListener('abort', unsubscribe);
    return reading;
  });

export function rateGame(store: MatchStore): void {
  readingOf(store).setState({ place: 'reviews' });
  goTo('debrief');
}

const isBlank = ({ ratings, decidingPart }: Review): boolean =>
  decidingPart === '' && Object.keys(ratings).length === 0;

export const reviewIn = (reviews: readonly Review[], game: number, side: Side): Review =>
  reviews.find((review) => review.game === game && review.side === side) ?? {
    game,
    side,
    ratings: {},
    decidingPart: '',
  };

/** Puts one player's review of one game in the open save, in place of any earlier one. A blank one is dropped. */
export function saveReview(store: MatchStore, review: Review): void {
  const { reviews } = store.getState().match.save;
  const others = reviews.filter(({ game, side }) => game !== review.game || side !== review.side);
  annotate(store, {
    reviews: isBlank(review) ? others : [...others, { ...review, changedAt: new Date().toISOString() }],
  });
}
