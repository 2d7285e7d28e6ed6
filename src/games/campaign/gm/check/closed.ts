import { triedAs } from '../../../../engine/campaign/checks/closed';
import type { GameEvent } from '../../../../engine/campaign/model/events';
import type { State } from '../../../../engine/campaign/model/state';

/** N5. The tasks that cannot be tried again yet, as the GM worded them. */
export function closedTasks(state: State, events: readonly GameEvent[]): string[] {
  const tasks = events.flatMap((event) => (event.type === 'checkEnded' ? event.task : []));
  return state.closed.map(
    ({ tried }) => tasks.findLast((task) => triedAs(state, { task, approach: null }) === tried) ?? tried,
  );
}
