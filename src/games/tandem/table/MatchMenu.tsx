import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { State } from '../../../engine/tandem/model/state';
import { give } from '../../../store/match/commands';
import { useStoreOf } from '../../../store/match/hooks';
import { GameMenu } from '../../../ui/table/GameMenu';
import { tandem } from '../files/game';
import { sideName } from '../words/names';

export function MatchMenu({ state }: { state: State }): ReactNode {
  const store = useStoreOf(tandem);
  const scope = state.mode === 'duel' && state.missions > 1 ? 'match' : state.mode;
  const run = (side: Side): void =>
    void give(store, store.getState().match.state.decisions, [{ type: 'concede', side }]);
  const names = SIDES.map((side) => sideName(state, side));
  return <GameMenu names={names} concessions={state.result ? [] : [{ scope, run }]} />;
}
