import { zoneName } from '../../../engine/ironsprue/board/map';
import { exitCount } from '../../../engine/ironsprue/battle/goals';
import { battleOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import { counted } from '../../../saves/words';
import { quarryName, sideName } from './names';

/** L3. What the first side of a battle must do, such as "hold zone B at the end of round 7". */
export function goalPhrase(state: State): string {
  const { goal, rounds } = battleOf(state).setup;
  const end = `the end of round ${rounds}`;
  switch (goal.kind) {
    case 'score':
      return `lead on points at ${end}`;
    case 'destroy':
      return `destroy ${quarryName(state)} by ${end}`;
    case 'hold':
      return `hold zone ${zoneName(goal.zone)} at ${end}`;
    case 'reach':
      return `get ${counted(exitCount(state)?.needed ?? 0, 'mech')} out by the exit before ${end}`;
    case 'survive':
      return `have a mech standing at ${end}`;
  }
}

export const goalText = (state: State): string => `${sideName(state, 0)} must ${goalPhrase(state)}.`;
