import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/ironsprue/scene';
import { concede } from '../../../store/match';
import { GameMenu } from '../../../ui/table/GameMenu';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';
import { exportGame, importGame } from './matches';

export function MatchMenu({ scene: { state } }: { scene: Scene }): ReactNode {
  const scopes =
    state.length === 1 ? (['game'] as const) : isGameOver(state) ? (['match'] as const) : (['game', 'match'] as const);
  return (
    <GameMenu
      names={SIDES.map((side) => sideName(state, side))}
      concessions={
        state.phase === 'over' ? [] : scopes.map((scope) => ({ scope, run: (side) => concede(side, scope) }))
      }
      exportNote={state.picks.some(Boolean) ? 'The file leaves out the secret pick.' : undefined}
      onExport={exportGame}
      onImport={importGame}
    />
  );
}
