import type { ReactNode } from 'react';
import type { State } from '../../../engine/ironsprue/model/state';
import { SIDES } from '../../../engine/core/sides';
import { AIM_TEXTS } from '../words/aims';
import type { Debrief } from './figures/debrief';
import { sideName } from '../words/names';
import { type Aim, AIMS, type Review, type Save } from '../../../saves/save';
import { saveReview, reviewIn } from './debriefed';
import { Choices } from '../../../ui/kit/Choices';
import { TeamName } from '../../../ui/kit/TeamName';
import { PartChoice } from './PartChoice';
import styles from '../../../ui/debrief/feedback.module.css';
import { Section } from '../../../ui/debrief/Section';
import { Card } from '../../../ui/kit/Card';
import { useMatchStore } from '../../../store/match/hooks';

const REVIEWS = 'debrief-reviews';

/** The reviews are near the foot of a long sheet. */
export function showReviews(): void {
  const reviews = document.getElementById(REVIEWS);
  reviews?.closest('section')?.scrollIntoView();
  reviews?.querySelector('button')?.focus({ preventScroll: true });
}

const MARKS = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));

function ReviewCard({ state, review }: { state: State; review: Review }): ReactNode {
  const store = useMatchStore();
  const name = sideName(state, review.side);
  const rate = (aim: Aim, mark: number): void => {
    const { [aim]: before, ...others } = review.ratings;
    saveReview(store, { ...review, ratings: before === mark ? others : { ...others, [aim]: mark } });
  };
  return (
    <Card as="div" className={styles.review} role="group" aria-label={`${name}’s review`}>
      <h3>
        <TeamName side={review.side}>{name}</TeamName>
      </h3>
      {AIMS.map((aim) => (
        <div key={aim}>
          <p>
            <b>{AIM_TEXTS[aim].name}</b> <small className="muted">{AIM_TEXTS[aim].claim}</small>
          </p>
          <Choices
            label={AIM_TEXTS[aim].name}
            choices={MARKS}
            value={review.ratings[aim]}
            onChoose={(mark) => rate(aim, mark)}
          />
        </div>
      ))}
      <div>
        <b>The deciding part</b>
        <PartChoice
          state={state}
          name={review.decidingPart}
          onChoose={(decidingPart) => saveReview(store, { ...review, decidingPart })}
        />
      </div>
    </Card>
  );
}

export function Reviews({
  debrief: { state, game, result },
  reviews,
  seats,
}: { debrief: Debrief } & Pick<Save, 'reviews' | 'seats'>): ReactNode {
  const people = SIDES.filter((side) => seats[side].kind === 'person');
  if (people.length === 0) return null;
  return (
    <Section
      title="Your verdict"
      hint="From 1, not at all, to 5, fully. Press a mark again to take it back. It is kept in the save."
    >
      {result ? (
        <div id={REVIEWS} className={styles.reviews}>
          {people.map((side) => (
            <ReviewCard key={side} state={state} review={reviewIn(reviews, game, side)} />
          ))}
        </div>
      ) : (
        <p>Each player may rate the game once it has ended.</p>
      )}
    </Section>
  );
}
