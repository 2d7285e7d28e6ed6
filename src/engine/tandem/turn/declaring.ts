import { type Refusal, refuse } from '../../core/refusal';
import type { Side } from '../../core/sides';
import type { CommandOf } from '../model/commands';
import type { Declaration } from '../model/terms';
import { SPEEDS } from '../pack/terms';
import type { Scene } from '../scene';
import { declarersOf } from './order';

/** T4. */
export function declareRefusal({ state }: Scene, side: Side, declarations: readonly Declaration[]): Refusal | null {
  const actors = declarersOf(state, side);
  const isWhole =
    declarations.length === actors.length &&
    actors.every(({ unit, seat }) => declarations.some((each) => each.unit === unit && each.seat === seat));
  return isWhole ? null : refuse('notEveryone', 'T4', 'Each of the side’s characters must declare one speed.');
}

/** All at one speed, and each of those with one character changed. */
export function declareOptions({ state }: Scene, side: Side): CommandOf<'declare'>[] {
  const actors = declarersOf(state, side);
  return SPEEDS.flatMap((speed) => {
    const same = actors.map((actor) => ({ ...actor, speed }));
    const others = actors.length > 2 ? SPEEDS.filter((other) => other !== speed) : [];
    const changed = others.flatMap((other) =>
      actors.map((actor, index) => same.with(index, { ...actor, speed: other })),
    );
    return [same, ...changed].map((declarations) => ({ type: 'declare' as const, declarations }));
  });
}
