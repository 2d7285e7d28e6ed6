import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Side } from '../../../engine/core/sides';
import { mapBoard } from '../../../engine/ironsprue/scene';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { Match } from '../../../saves/match';
import { counted } from '../../../saves/words';
import { useStoreOf } from '../../../store/match/hooks';
import { DebriefPage } from '../../../ui/debrief/DebriefPage';
import { Hints } from '../../../ui/debrief/Hints';
import { Notes } from '../../../ui/debrief/Notes';
import { Pace, Times } from '../../../ui/debrief/Pace';
import { Reviews } from '../../../ui/debrief/Reviews';
import { Sending } from '../../../ui/debrief/Sending';
import { TurningPoints } from '../../../ui/debrief/TurningPoints';
import { ironsprue } from '../files/game';
import { mechName, sideName } from '../words/names';
import { debriefOf } from './figures/debrief';
import { gamesFielded } from './figures/walk';
import { Findings } from './Findings';
import { fittedParts } from './fittedParts';
import { Mechs } from './Mechs';
import { RoundsAndDice } from './RoundsAndDice';
import { exitCount, playsForScore } from '../../../engine/ironsprue/battle/goals';

function Sections({ match, game, last }: { match: Match<Ironsprue>; game: number; last: boolean }): ReactNode {
  const [pack, record] = [match.pack, match.save.record];
  const debrief = useMemo(() => debriefOf({ pack, record, game }), [pack, record, game]);
  const { state, result, span, times } = debrief;
  const nameOf = (side: Side): string => sideName(state, side);
  const worth = counted(pack.numbers.game.killPoints, 'point');
  const rows = state.mechs.map(({ id, side }) => ({
    name: mechName(state, id),
    side,
    turns: times.activations.filter(({ mech }) => mech === id),
  }));
  return (
    <>
      <Findings debrief={debrief} />
      <TurningPoints
        hint={
          playsForScore(state)
            ? `The activations or scorings that moved the lead most. The lead is the score, plus ${worth} for each third of a team’s Hull.`
            : `The activations that moved the lead most. Points did not decide this battle, so the lead is ${worth} for each third of a side’s Hull${exitCount(state) ? ', and twice that for each mech that got out' : ''}.`
        }
        points={debrief.turningPoints}
        nameOf={nameOf}
      />
      <Mechs debrief={debrief} />
      <RoundsAndDice debrief={debrief} />
      <Pace ms={times.ms} ended={result !== null}>
        <Times heading="Activation" rows={rows} />
      </Pace>
      <Hints span={span} nameOf={nameOf} />
      <Reviews game={game} ended={result !== null} nameOf={nameOf} noun="part" fielded={fittedParts(state)} />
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
