import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { Command } from '../../../engine/ironsprue/model/commands';
import type { Scene } from '../../../engine/ironsprue/scene';
import { GameMenu } from '../../../ui/table/GameMenu';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';

const concession = (side: Side, scope: 'game' | 'match'): Command => ({ type: 'concede', side, scope });

const WITHDRAWAL = { verb: 'Withdraw', labelOf: (): string => 'Withdraw from the battle' };

export function MatchMenu({ scene: { state } }: { scene: Scene }): ReactNode {
  const scopes =
    state.length === 1 ? (['game'] as const) : isGameOver(state) ? (['match'] as const) : (['game', 'match'] as const);
  const exportNote = state.picks.some(Boolean) ? 'The file leaves out the secret pick.' : undefined;
  const names = SIDES.map((side) => sideName(state, side));
  return (
    <GameMenu
      names={names}
      scopes={state.phase === 'over' ? [] : scopes}
      concession={concession}
      exportNote={exportNote}
      {...(state.battle && WITHDRAWAL)}
    />
  );
}
