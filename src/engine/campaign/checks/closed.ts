import type { State } from '../model/state';
import type { Called } from '../model/terms';
import { emit, type Play } from '../scene';

/** N5. What tells one try from another: a scene's approach, or the words of the GM's task. */
export const triedAs = (state: State, { task, approach }: Pick<Called, 'task' | 'approach'>): string =>
  approach === null
    ? task
        .toLowerCase()
        .replace(/[\s.,;:!?]+/g, ' ')
        .trim()
    : JSON.stringify([state.scene?.id ?? null, approach]);

export const whyClosed = (state: State, called: Pick<Called, 'task' | 'approach'>): 'failed' | 'done' | null =>
  state.closed.find(({ tried }) => tried === triedAs(state, called))?.why ?? null;

/** N5. It is told only if it opens something. */
export function changeCircumstances(play: Play): void {
  if (play.state.closed.some(({ why }) => why === 'failed')) emit(play, { type: 'circumstancesChanged' });
}
