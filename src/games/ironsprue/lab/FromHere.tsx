import type { ReactNode } from 'react';
import type { State } from '../../../engine/ironsprue/model/state';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';
import { Chances } from '../../../ui/lab/Chances';
import { ironsprue } from '../files/game';
import { createLabWorker } from './labWorker';

export const FromHere = ({ state }: { state: State }): ReactNode => (
  <Chances
    game={ironsprue}
    createWorker={createLabWorker}
    over={isGameOver(state)}
    nameOf={(side) => sideName(state, side)}
  />
);
