import type { Side } from '../engine/model/terms';
import type { Review } from '../saves/save';
import { annotate, useMatch } from './match';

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
  annotate({ reviews: isBlank(review) ? others : [...others, review] });
}
