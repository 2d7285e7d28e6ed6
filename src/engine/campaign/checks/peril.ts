import { sum } from '../../core/sum';
import { worstHarm } from '../company/harm';
import { pilotOf, standing } from '../model/lookup';
import type { PilotId } from '../model/terms';
import type { Effect, Who } from '../operation/effects';
import type { Scene } from '../scene';
import type { Involved } from '../story/effects';

/** N1, N14. Those whom these effects, at their worst, would bring to 0 HP. */
export function imperilled(
  { pack, state }: Scene,
  effects: readonly Effect[],
  { pilots, roller }: Involved,
): PilotId[] {
  const exposed: Record<Who, readonly PilotId[]> = {
    all: standing(state),
    involved: pilots,
    one: roller === undefined ? pilots : [roller],
  };
  return standing(state).filter((id) => {
    const pilot = pilotOf(state, id);
    const harms = effects.map((effect) =>
      effect.kind === 'harm' && exposed[effect.who].includes(id) ? worstHarm(pack, pilot, effect.grade) : 0,
    );
    return sum(harms) >= pilot.hp;
  });
}
