import type { Side } from '../../engine/core/sides';
import type { Review } from '../../saves/save';
import { annotate } from './commands';
import type { MatchStore } from './matchStore';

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
