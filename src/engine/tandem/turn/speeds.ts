import { type Refusal, refuse } from '../../core/refusal';
import { capitalise } from '../../core/text';
import type { Turn } from '../model/battle';
import type { Unit } from '../model/unit';
import type { Pack } from '../pack/pack';
import { type Speed, SPEEDS } from '../pack/terms';
import { hasTemplate } from '../unit/systems';

/** As much of a turn as decides which speeds it allows. */
export type Tempo = Pick<Turn, 'seat' | 'declared' | 'moved'>;

/** How an Action is taken: at its own speed, or one faster for Fast Hands' Heat. */
export interface Haste {
  speed: Speed;
  heat: number;
}

export const slowness = (speed: Speed): number => SPEEDS.indexOf(speed);

/** T6, T7. The slowest Action that a turn allows. After a Swift Pilot's plain move there is none. */
export const slowestAction = ({ declared, moved }: Tempo): Speed | null =>
  SPEEDS[slowness(declared) - Number(moved === 'plain')] ?? null;

/** T6, T7, T28. Null if an Action of this speed is too slow for the turn. */
export function hasteFor(pack: Pack, unit: Unit, tempo: Tempo, speed: Speed): Haste | null {
  const slowest = slowestAction(tempo);
  if (!slowest) return null;
  const late = slowness(speed) - slowness(slowest);
  if (late <= 0) return { speed, heat: 0 };
  if (late > 1 || tempo.seat !== 'pilot' || !hasTemplate(unit, 'fastHands')) return null;
  const { slowToNormal, normalToSwift } = pack.numbers.ace;
  return { speed: slowest, heat: speed === 'slow' ? slowToNormal : normalToSwift };
}

export function tooSlow(tempo: Tempo, speed: Speed): Refusal {
  const [action, declared] = [capitalise(speed), capitalise(tempo.declared)];
  return slowness(speed) > slowness(tempo.declared)
    ? refuse('tooSlow', 'T6', `That Action is ${action}, and ${declared} was declared.`)
    : refuse('movedFirst', 'T7', `After a move that was not paid for, an Action must be faster than ${declared}.`);
}

/** T7. Whether a move now must be paid for, because the Action took all the time that was declared. */
export const mustPayToMove = ({ acted, declared }: Turn): boolean => acted === declared;
