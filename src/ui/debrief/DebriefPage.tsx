import { addressOf } from '../../store/screen';
import { type ReactNode, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { capitalise } from '../../engine/core/text';
import { debriefPlaceOf } from '../../store/debriefPlace';
import { useMatchStore, useSeats } from '../../store/match/hooks';
import { useOpenedFrom } from '../../store/matchScreens';
import { exportGame } from '../../store/resumeGame';
import { AppBar } from '../kit/AppBar';
import { Button, ButtonLink } from '../kit/Button';
import { type Choice, Choices } from '../kit/Choices';
import { NoteDialog } from '../replay/NoteDialog';
import styles from './debrief-page.module.css';
import { showReviews } from './Reviews';

interface DebriefPageProps {
  /** The games of the open match that have something to tell, each by its number from 0. */
  games: readonly Choice<number>[];
  /** What one of them is called. */
  noun?: string;
  /** How many of the match's games have ended. */
  ended: number;
  /** The `<section>`s for the chosen game, or what to say if there are no games. */
  children: (game: number | undefined) => ReactNode;
}

export function DebriefPage({ games, noun = 'game', ended, children }: DebriefPageProps): ReactNode {
  const place = debriefPlaceOf(useMatchStore());
  const game = useStore(place).game ?? games.at(-1)?.value;
  const ratable = useSeats().some(({ kind }) => kind === 'person') && game !== undefined && game < ended;
  const back = useOpenedFrom() ?? 'table';
  useLayoutEffect(() => {
    const { scroll } = place.getState();
    // Before the first paint, and after the new screen has been put at its top.
    const frame = requestAnimationFrame(() => (scroll === 'reviews' ? showReviews() : scrollTo(0, scroll)));
    return () => cancelAnimationFrame(frame);
  }, [place]);
  const actions = (
    <>
      {ratable && <Button onClick={showReviews}>Rate this {noun}</Button>}
      <Button onClick={exportGame}>Export</Button>
      <ButtonLink href={addressOf(back)}>Back to the {back}</ButtonLink>
    </>
  );
  return (
    <main data-testid="debrief">
      <AppBar className={styles.bar} actions={actions}>
        <h2 className="muted">Debrief</h2>
        {games.length > 1 && (
          <Choices
            label={capitalise(noun)}
            choices={games}
            value={game}
            onChoose={(game) => place.setState({ game })}
          />
        )}
      </AppBar>
      <div className={styles.sheet}>{children(game)}</div>
      <NoteDialog title={`Pin a note to the ${noun}’s end`} />
    </main>
  );
}
