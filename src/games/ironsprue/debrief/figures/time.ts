import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { type Played, walk } from './walk';

export interface ActivationTime {
  mech: MechId;
  round: number;
  at: number;
  /** Both players' thinking during it, or null if none was recorded. */
  ms: number | null;
}

export interface Times {
  /** Every decision of the game, from the picking of teams; null if none was timed. */
  ms: number | null;
  activations: ActivationTime[];
}

export function timesOf(played: Played): Times {
  const times: Times = { ms: null, activations: [] };
  for (const { event, entry, state, at } of walk(played)) {
    if (event.type === 'activationBegan')
      times.activations.push({ mech: event.mech, round: state.round, at, ms: null });
    if (event.type !== 'decided' || entry.thinkingMs === undefined) continue;
    const during = openFrame(state, 'activation') && times.activations.at(-1);
    for (const timed of during ? [times, during] : [times]) timed.ms = (timed.ms ?? 0) + entry.thinkingMs;
  }
  return times;
}
