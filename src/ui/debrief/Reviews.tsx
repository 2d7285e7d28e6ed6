import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import { useMatch, useMatchStore, useSeats } from '../../store/match/hooks';
import { reviewIn, saveReview } from '../../store/match/reviews';
import { Card } from '../kit/Card';
import { Choices } from '../kit/Choices';
import { TeamName } from '../kit/TeamName';
import styles from './feedback.module.css';
import { PartChoice, type PartGroup } from './PartChoice';
import { Section } from './Section';

const REVIEWS = 'debrief-reviews';

/** The reviews are near the foot of a long sheet. */
export function showReviews(): void {
  const reviews = document.getElementById(REVIEWS);
  reviews?.closest('section')?.scrollIntoView();
  reviews?.querySelector('button')?.focus({ preventScroll: true });
}

const MARKS = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));

interface ReviewsProps {
  game: number;
  ended: boolean;
  nameOf: (side: Side) => string;
  /** The game's word for what may have decided it, such as "part", and all that was fielded. */
  noun: string;
  fielded: readonly PartGroup[];
}

function ReviewCard({ side, game, nameOf, noun, fielded }: ReviewsProps & { side: Side }): ReactNode {
  const store = useMatchStore();
  const reviews = useMatch(({ match }) => match.save.reviews);
  const review = reviewIn(reviews, game, side);
  const rate = (aim: string, mark: number): void => {
    const { [aim]: before, ...others } = review.ratings;
    saveReview(store, { ...review, ratings: before === mark ? others : { ...others, [aim]: mark } });
  };
  return (
    <Card as="div" className={styles.review} role="group" aria-label={`${nameOf(side)}’s review`}>
      <h3>
        <TeamName side={side}>{nameOf(side)}</TeamName>
      </h3>
      {Object.entries(store.game.aims).map(([aim, { name, claim }]) => (
        <div key={aim}>
          <p>
            <b>{name}</b> <small className="muted">{claim}</small>
          </p>
          <Choices label={name} choices={MARKS} value={review.ratings[aim]} onChoose={(to) => rate(aim, to)} />
        </div>
      ))}
      <div>
        <b>The deciding {noun}</b>
        <PartChoice
          noun={noun}
          groups={fielded}
          name={review.decidingPart}
          onChoose={(decidingPart) => saveReview(store, { ...review, decidingPart })}
        />
      </div>
    </Card>
  );
}

/** Each person's ratings of one game of the open match. */
export function Reviews(props: ReviewsProps): ReactNode {
  const seats = useSeats();
  const people = SIDES.filter((side) => seats[side].kind === 'person');
  if (people.length === 0) return null;
  return (
    <Section
      title="Your verdict"
      hint="From 1, not at all, to 5, fully. Press a mark again to take it back. It is kept in the save."
    >
      {props.ended ? (
        <div id={REVIEWS} className={styles.reviews}>
          {people.map((side) => (
            <ReviewCard key={side} side={side} {...props} />
          ))}
        </div>
      ) : (
        <p>Each player may rate the game once it has ended.</p>
      )}
    </Section>
  );
}
