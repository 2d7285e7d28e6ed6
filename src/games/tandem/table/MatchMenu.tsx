import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { Command } from '../../../engine/tandem/model/commands';
import type { State } from '../../../engine/tandem/model/state';
import { GameMenu } from '../../../ui/table/GameMenu';
import { sideName } from '../words/names';

const concession = (side: Side): Command => ({ type: 'concede', side });

export function MatchMenu({ state }: { state: State }): ReactNode {
  const scope = state.mode === 'duel' && state.missions > 1 ? 'match' : state.mode;
  const names = SIDES.map((side) => sideName(state, side));
  return <GameMenu names={names} scopes={state.result ? [] : [scope]} concession={concession} />;
}
