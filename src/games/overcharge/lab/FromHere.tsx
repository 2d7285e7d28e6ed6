import type { ReactNode } from 'react';
import type { State } from '../../../engine/overcharge/model/state';
import { Chances } from '../../../ui/lab/Chances';
import { overcharge } from '../files/game';
import { sideName } from '../words/names';
import { createLabWorker } from './labWorker';

/** For a replay: who wins the match from here, or in a sortie the battle. */
export function FromHere({ state }: { state: State }): ReactNode {
  const over = state.result !== null;
  return (
    <Chances game={overcharge} createWorker={createLabWorker} over={over} nameOf={(side) => sideName(state, side)} />
  );
}
