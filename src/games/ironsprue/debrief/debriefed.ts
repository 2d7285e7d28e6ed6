import { create } from 'zustand';
import type { Side } from '../../../engine/core/sides';
import type { Review } from '../../../saves/save';
import { annotate, useMatch } from '../../../store/match';
import { goTo, useScreen } from '../../../store/screen';

/** The game chosen, if not the latest, and where the sheet opens: at its reviews, or so many pixels down. */
export const useDebrief = create<{ game: number | null; place: number | 'reviews' }>(() => ({ game: null, place: 0 }));

// A look at the replay keeps the reader's place, and any other way out forgets it.
useScreen.subscribe(({ screen }, before) => {
  if (screen !== 'debrief' && screen !== 'replay') useDebrief.setState({ game: null, place: 0 });
  else if (screen === 'replay' && before.screen === 'debrief') useDebrief.setState({ place: scrollY });
});

export const chooseGame = (game: number): void => useDebrief.setState({ game });

export function rateGame(): void {
  useDebrief.setState({ place: 'reviews' });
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

/** Keeps one player's review of one game in the open save, in place of any earlier one. A blank one is dropped. */
export function keepReview(review: Review): void {
  const reviews = useMatch.getState().open?.match.save.reviews ?? [];
  const others = reviews.filter(({ game, side }) => game !== review.game || side !== review.side);
  annotate({ reviews: isBlank(review) ? others : [...others, { ...review, changedAt: new Date().toISOString() }] });
}
