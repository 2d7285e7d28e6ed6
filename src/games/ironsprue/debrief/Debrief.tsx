import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { mapBoard } from '../../../engine/ironsprue/scene';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { Match } from '../../../saves/match';
import { useStoreOf } from '../../../store/match/hooks';
import { DebriefPage } from '../../../ui/debrief/DebriefPage';
import { Notes } from '../../../ui/debrief/Notes';
import { Reviews } from '../../../ui/debrief/Reviews';
import { Sending } from '../../../ui/debrief/Sending';
import { ironsprue } from '../files/game';
import { sideName } from '../words/names';
import { debriefOf } from './figures/debrief';
import { gamesFielded } from './figures/walk';
import { Findings } from './Findings';
import { Mechs } from './Mechs';
import { Pace } from './Pace';
import { PartChoice } from './PartChoice';
import { RoundsAndDice } from './RoundsAndDice';
import { TurningPoints } from './TurningPoints';

function Sections({ match, game, last }: { match: Match<Ironsprue>; game: number; last: boolean }): ReactNode {
  const [pack, record] = [match.pack, match.save.record];
  const debrief = useMemo(() => debriefOf({ pack, record, game }), [pack, record, game]);
  const { state, result, span } = debrief;
  return (
    <>
      <Findings debrief={debrief} />
      <TurningPoints debrief={debrief} />
      <Mechs debrief={debrief} />
      <RoundsAndDice debrief={debrief} />
      <Pace debrief={debrief} />
      <Reviews
        game={game}
        ended={result !== null}
        nameOf={(side) => sideName(state, side)}
        noun="part"
        partChoice={(name, onChoose) => <PartChoice state={state} name={name} onChoose={onChoose} />}
      />
      <Notes span={span} last={last} />
      <Sending />
    </>
  );
}

export default function Debrief(): ReactNode {
  const match = useStore(useStoreOf(ironsprue), (current) => current.match);
  const { pack, state, save } = match;
  const games = useMemo(() => gamesFielded(save.record), [save.record]);
  const label = (game: number): string => `Game ${game + 1} · ${mapBoard(pack, state.maps[game]).map.name}`;
  return (
    <DebriefPage games={games.map((value) => ({ value, label: label(value) }))} ended={state.results.length}>
      {(game) =>
        game === undefined ? (
          <p>There is nothing to tell until both teams have been revealed.</p>
        ) : (
          <Sections match={match} game={game} last={game === games.at(-1)} />
        )
      }
    </DebriefPage>
  );
}
