import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/ironsprue/scene';
import { ironsprue } from '../files/game';
import { give } from '../../../store/match/commands';
import { useStoreOf } from '../../../store/match/hooks';
import { GameMenu } from '../../../ui/table/GameMenu';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';

export function MatchMenu({ scene: { state } }: { scene: Scene }): ReactNode {
  const store = useStoreOf(ironsprue);
  const scopes =
    state.length === 1 ? (['game'] as const) : isGameOver(state) ? (['match'] as const) : (['game', 'match'] as const);
  const concessions = (state.phase === 'over' ? [] : scopes).map((scope) => ({
    scope,
    run: (side: Side) => void give(store, store.getState().match.state.decisions, [{ type: 'concede', side, scope }]),
  }));
  const exportNote = state.picks.some(Boolean) ? 'The file leaves out the secret pick.' : undefined;
  const names = SIDES.map((side) => sideName(state, side));
  return <GameMenu names={names} concessions={concessions} exportNote={exportNote} />;
}
