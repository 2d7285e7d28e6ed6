import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { State } from '../../../engine/overcharge/model/state';
import { useStoreOf } from '../../../store/match/hooks';
import { GameMenu } from '../../../ui/table/GameMenu';
import { overcharge } from '../files/game';
import { usePlanner } from './planning';

export function MatchMenu({ state }: { state: State }): ReactNode {
  const [store, planner] = [useStoreOf(overcharge), usePlanner()];
  const concession = {
    scope: state.duels > 1 ? 'match' : state.mode,
    run: (side: Side) => planner.give(store.getState().match.state, [{ type: 'concede', side }]),
  };
  return <GameMenu names={state.players.map(({ name }) => name)} concessions={state.result ? [] : [concession]} />;
}
