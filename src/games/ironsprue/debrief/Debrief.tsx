import { type Ironsprue } from '../../../engine/ironsprue/types';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { mapBoard } from '../../../engine/ironsprue/scene';
import type { Match } from '../../../saves/match';
import { ironsprue } from '../files/game';
import { useStoreOf } from '../../../store/match/hooks';
import { useOpenedFrom } from '../../../store/matchScreens';
import { exportGame } from '../../../store/resumeGame';
import styles from '../../../ui/debrief/debrief-page.module.css';
import { AppBar } from '../../../ui/kit/AppBar';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { Choices } from '../../../ui/kit/Choices';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { Course } from './Course';
import { readingOf } from './debriefed';
import { debriefOf } from './figures/debrief';
import { gamesFielded } from './figures/walk';
import { Mechs } from './Mechs';
import { Notes } from './Notes';
import { Pace } from './Pace';
import { Reviews, showReviews } from './Reviews';
import { Sending } from './Sending';
import { TurningPoints } from './TurningPoints';
import { Verdict } from './Verdict';

function Sheet({
  match: { pack, save },
  game,
  last,
}: {
  match: Match<Ironsprue>;
  game: number;
  last: boolean;
}): ReactNode {
  const { record } = save;
  const debrief = useMemo(() => debriefOf({ pack, record, game }), [pack, record, game]);
  const [from, to] = debrief.span;
  const notes = save.notes.filter(({ at }) => (at > from || from === 0) && (at <= to || last));
  return (
    <div className={styles.sheet}>
      <Verdict debrief={debrief} />
      <TurningPoints debrief={debrief} />
      <Mechs debrief={debrief} />
      <Course debrief={debrief} />
      <Pace debrief={debrief} />
      <Reviews debrief={debrief} reviews={save.reviews} seats={save.seats} />
      <Notes notes={notes} end={to} />
      <Sending save={save} />
    </div>
  );
}

export default function Debrief(): ReactNode {
  const store = useStoreOf(ironsprue);
  const match = useStore(store, (current) => current.match);
  const reading = readingOf(store);
  const { pack, state, save } = match;
  const games = useMemo(() => gamesFielded(save.record), [save.record]);
  const chosen = useStore(reading).game;
  const back = useOpenedFrom() ?? 'table';
  const game = chosen ?? games.at(-1);
  useLayoutEffect(() => {
    const { place } = reading.getState();
    // Before the first paint, and after the new screen has been put at its top.
    const frame = requestAnimationFrame(() => (place === 'reviews' ? showReviews() : scrollTo(0, place)));
    return () => cancelAnimationFrame(frame);
  }, [reading]);
  const label = (each: number): string => `Game ${each + 1} · ${mapBoard(pack, state.maps[each]).map.name}`;
  return (
    <main data-testid="debrief">
      <AppBar
        className={styles.bar}
        actions={
          <>
            {game !== undefined && state.results[game] && save.seats.some(({ kind }) => kind === 'person') && (
              <Button onClick={showReviews}>Rate this game</Button>
            )}
            <Button onClick={exportGame}>Export</Button>
            <ButtonLink href={`#/${back}`}>Back to the {back}</ButtonLink>
          </>
        }
      >
        <h2 className="muted">Debrief</h2>
        {games.length > 1 && (
          <Choices
            label="Game"
            choices={games.map((value) => ({ value, label: label(value) }))}
            value={game}
            onChoose={(value) => reading.setState({ game: value })}
          />
        )}
      </AppBar>
      {game === undefined ? (
        <p className={styles.sheet}>There is nothing to tell until both teams have been revealed.</p>
      ) : (
        <Sheet match={match} game={game} last={game === games.at(-1)} />
      )}
      <NoteDialog title="Pin a note to the game’s end" />
    </main>
  );
}
