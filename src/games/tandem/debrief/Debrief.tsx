import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { greatestSwings } from '../../../sim/report/turningPoints';
import { useStoreOf } from '../../../store/match/hooks';
import { GamesDebrief } from '../../../ui/debrief/GamesDebrief';
import { TurningPoints } from '../../../ui/debrief/TurningPoints';
import { tandem } from '../files/game';
import { gamesPlayed } from '../words/figures/games';
import type { Played } from '../words/figures/played';
import { damagePerPoint } from '../words/figures/swings';
import { DECIDER } from '../words/labels';
import { sideName } from '../words/names';
import { Declarations } from './Declarations';
import { Crews } from './Crews';
import { fieldedItems } from './fieldedItems';
import { Findings } from './Findings';
import { RoundsAndDice } from './RoundsAndDice';
import { TurnTimes } from './TurnTimes';
import { WholeMatch } from './WholeMatch';

function leadHint(pack: Pack, { state }: Played): string {
  const points =
    state.mode === 'duel' ? 'points for kills and for taking the beacon' : 'kills and steps towards the goal';
  return `The moments that moved the lead most. It counts ${points}, and 1 for every ${damagePerPoint(pack)} damage.`;
}

export default function Debrief(): ReactNode {
  const { pack, state, save } = useStore(useStoreOf(tandem), ({ match }) => match);
  const games = useMemo(() => gamesPlayed(pack, save.record), [pack, save.record]);
  const nameOf = (side: Side): string => sideName(state, side);
  const sections = (game: Played): ReactNode => (
    <>
      <Findings pack={pack} game={game} />
      {state.missions > 1 && <WholeMatch pack={pack} state={state} games={games} />}
      <TurningPoints hint={leadHint(pack, game)} points={greatestSwings(game.swings)} nameOf={nameOf} />
      <Declarations game={game} />
      <Crews pack={pack} game={game} />
      <RoundsAndDice game={game} />
      <TurnTimes game={game} />
    </>
  );
  return (
    <GamesDebrief
      games={games}
      noun={state.mode === 'duel' ? 'duel' : 'mission'}
      decider={DECIDER}
      nameOf={nameOf}
      fielded={(game) => fieldedItems(pack, game)}
    >
      {sections}
    </GamesDebrief>
  );
}
