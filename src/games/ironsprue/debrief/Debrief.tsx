import { type Ironsprue } from '../../../engine/ironsprue/types';
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { mapBoard } from '../../../engine/ironsprue/scene';
import { debriefOf } from './figures/debrief';
import { gamesFielded } from './figures/walk';
import type { Match } from '../../../saves/match';
import { chooseGame, useDebrief } from './debriefed';
import { exportGame, resumeGame } from '../table/matches';
import { useMatch } from '../../../store/match';
import { useOpenedFrom } from '../../../store/replay';
import { Choices } from '../../../ui/kit/Choices';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { Course } from './Course';
import './debrief.css';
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
    <div className="debrief-sheet">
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

function OpenMatch({ match }: { match: Match<Ironsprue> }): ReactNode {
  const { pack, state, save } = match;
  const games = useMemo(() => gamesFielded(save.record), [save.record]);
  const chosen = useDebrief((debrief) => debrief.game);
  const back = useOpenedFrom() ?? 'table';
  const game = chosen ?? games.at(-1);
  useLayoutEffect(() => {
    const { place } = useDebrief.getState();
    // Before the first paint, and after the new screen has been put at its top.
    const frame = requestAnimationFrame(() => (place === 'reviews' ? showReviews() : scrollTo(0, place)));
    return () => cancelAnimationFrame(frame);
  }, []);
  const label = (each: number): string => `Game ${each + 1} · ${mapBoard(pack, state.maps[each]).map.name}`;
  return (
    <main className="debrief" data-testid="debrief">
      <header className="top-bar">
        <a className="wordmark" href="#/">
          Ironsprue
        </a>
        <h2>Debrief</h2>
        {games.length > 1 && (
          <Choices
            label="Game"
            choices={games.map((value) => ({ value, label: label(value) }))}
            value={game}
            onChoose={chooseGame}
          />
        )}
        <nav className="row">
          {game !== undefined && state.results[game] && save.seats.some(({ kind }) => kind === 'person') && (
            <button type="button" className="button" onClick={showReviews}>
              Rate this game
            </button>
          )}
          <button type="button" className="button" onClick={exportGame}>
            Export
          </button>
          <a className="button" href={`#/${back}`}>
            Back to the {back}
          </a>
        </nav>
      </header>
      {game === undefined ? (
        <p className="debrief-sheet">There is nothing to tell until both teams have been revealed.</p>
      ) : (
        <Sheet match={match} game={game} last={game === games.at(-1)} />
      )}
      <NoteDialog title="Pin a note to the game’s end" />
    </main>
  );
}

export default function Debrief(): ReactNode {
  const open = useMatch((store) => store.open);
  const closed = open === null;
  useEffect(() => {
    if (closed) void resumeGame(undefined, 'debrief');
  }, [closed]);
  return open && <OpenMatch key={open.kept.key} match={open.match} />;
}
