import { fold } from '../../../../engine/core/step';
import type { EventOf, GameEvent } from '../../../../engine/ironsprue/model/events';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MeleeFrame, State } from '../../../../engine/ironsprue/model/state';
import { ironsprue } from '../../files/game';

/** An exchange as far as its events have been shown. */
export interface ShownExchange {
  frame: MeleeFrame;
  /** The number of its first event. */
  began: number;
  /** The latest strike or Grapple, and the events since it. */
  strike?: EventOf<'strikeDeclared'>;
  since: GameEvent[];
  /** Undefined while the blow is still in the air. */
  outcome?: 'parried' | 'landed';
}

/**
 * `state` is the state at the cursor. An exchange stays for the moment of its end, so that its last blow is seen.
 * It is null from a Push or a Throw on, since those happen on the board.
 */
export function exchangeAt(state: State, events: readonly GameEvent[], cursor: number): ShownExchange | null {
  const ended = events[cursor - 1]?.type === 'exchangeEnded';
  const frame = openFrame(ended ? fold(ironsprue.rules, events.slice(0, cursor - 1)) : state, 'melee');
  if (!frame) return null;
  const began = events.findLastIndex(({ type }, at) => at < cursor && type === 'exchangeBegan');
  const shown = events.slice(began, cursor);
  if (shown.some(({ type }) => type === 'displaced' || type === 'pushStopped')) return null;
  const strike = shown.findLast((event) => event.type === 'strikeDeclared');
  const since = strike ? shown.slice(shown.lastIndexOf(strike)) : [];
  const parried = since.some((event) => event.type === 'strikeAnswered' && event.parriedWith);
  const landed = since.some(({ type }) => type === 'damageRolled' || type === 'grappleRolled');
  return { frame, began, strike, since, outcome: parried ? 'parried' : landed ? 'landed' : undefined };
}
