import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { PLAYERS } from '../../../engine/campaign/model/decisions';
import { useStoreOf } from '../../../store/match/hooks';
import { GamesDebrief } from '../../../ui/debrief/GamesDebrief';
import type { PartGroup } from '../../../ui/debrief/PartChoice';
import { campaign } from '../files/game';
import { DECIDER } from '../words/aims';
import { missionsPlayed, type Played } from '../words/figures/missions';
import { sideName } from '../words/names';
import { Findings } from './Findings';
import { Battles, Crew, SoFar } from './Tallies';

function momentsOf({ choices, rolls, battles }: Played): PartGroup[] {
  const groups = {
    Choices: choices.length > 0 ? choices.map(({ label }) => label) : rolls.map(({ task }) => task),
    Battles: battles.map(({ title }) => title),
  };
  return Object.entries(groups)
    .filter(([, names]) => names.length > 0)
    .map(([name, names]) => ({
      name,
      side: PLAYERS,
      parts: names.map((each) => ({ name: each.slice(0, 200), picture: null })),
    }));
}

export default function Debrief(): ReactNode {
  const { pack, state, save } = useStore(useStoreOf(campaign), ({ match }) => match);
  const missions = useMemo(() => missionsPlayed(pack, save.record), [pack, save.record]);
  return (
    <GamesDebrief
      games={missions}
      noun="mission"
      decider={DECIDER}
      nameOf={(side) => sideName(state, side)}
      fielded={momentsOf}
    >
      {(mission) => (
        <>
          <Findings mission={mission} />
          <Crew mission={mission} />
          <Battles mission={mission} />
          {missions.length > 1 && <SoFar missions={missions} state={state} />}
        </>
      )}
    </GamesDebrief>
  );
}
