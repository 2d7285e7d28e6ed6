import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { greatestSwings } from '../../../sim/report/turningPoints';
import { useStoreOf } from '../../../store/match/hooks';
import { GamesDebrief } from '../../../ui/debrief/GamesDebrief';
import { TurningPoints } from '../../../ui/debrief/TurningPoints';
import { overcharge } from '../files/game';
import { gamesPlayed } from '../words/figures/games';
import { damagePerPoint } from '../words/figures/swings';
import { DECIDER } from '../words/labels';
import { sideName } from '../words/names';
import { Budget } from './Budget';
import { fieldedItems } from './fieldedItems';
import { Findings } from './Findings';
import { Ledgers } from './Ledgers';
import { RoundsAndDice } from './RoundsAndDice';
import { TurnTimes } from './TurnTimes';
import { WholeMatch } from './WholeMatch';

const leadHint = (pack: Pack): string =>
  `The turns that moved the lead most. It counts mechs lost, terminals and goals, a half for trauma, and 1 for every ${damagePerPoint(pack)} damage.`;

export default function Debrief(): ReactNode {
  const match = useStore(useStoreOf(overcharge), (store) => store.match);
  const { pack, state } = match;
  const { record } = match.save;
  const games = useMemo(() => gamesPlayed(pack, record), [pack, record]);
  const nameOf = (side: Side): string => sideName(state, side);
  const isDuel = state.mode === 'duel';
  return (
    <GamesDebrief
      games={games}
      noun={isDuel ? 'duel' : 'battle'}
      decider={DECIDER}
      nameOf={nameOf}
      fielded={(game) => fieldedItems(pack, game)}
    >
      {(game) => (
        <>
          <Findings pack={pack} game={game} />
          {(!isDuel || state.duels > 1) && <WholeMatch scene={match} games={games} />}
          <TurningPoints hint={leadHint(pack)} points={greatestSwings(game.swings)} nameOf={nameOf} />
          <Budget game={game} nameOf={nameOf} />
          <Ledgers pack={pack} game={game} />
          <RoundsAndDice game={game} nameOf={nameOf} />
          <TurnTimes game={game} />
        </>
      )}
    </GamesDebrief>
  );
}
