import type { ReactNode } from 'react';
import type { State } from '../../../engine/tandem/model/state';
import { Chances } from '../../../ui/lab/Chances';
import { tandem } from '../files/game';
import { sideName } from '../words/names';
import { createLabWorker } from './labWorker';

/** For a replay: who wins the match from here, or in a career the mission. */
export function FromHere({ state }: { state: State }): ReactNode {
  const over = state.result !== null;
  return <Chances game={tandem} createWorker={createLabWorker} over={over} nameOf={(side) => sideName(state, side)} />;
}
