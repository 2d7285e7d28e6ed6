import type { EventOf } from '../model/events';
import { isBetweenMissions } from '../model/lookup';
import type { State } from '../model/state';
import type { Held, PilotId } from '../model/terms';
import type { ReserveEffect } from '../pack/catalogue';
import { emit, type Play } from '../scene';

/** N21. The number of the mission under way or, between two, of the next. */
export const missionAtHand = (state: State): number => state.mission + Number(isBetweenMissions(state));

export const heldNow = (state: State): Held[] =>
  state.reserves.filter(({ mission }) => mission === missionAtHand(state));

export const heldWith = (state: State, effect: ReserveEffect): Held[] =>
  heldNow(state).filter((held) => held.effect === effect);

export const assignedTo = (state: State, effect: ReserveEffect, pilot: PilotId): Held[] =>
  heldWith(state, effect).filter(({ assignment }) => assignment.pilot === pilot);

export function dropReserve(play: Play, { key, name }: Held, how: EventOf<'reserveGone'>['how']): void {
  emit(play, { type: 'reserveGone', key, name, how });
}

/** N22, N24. A Vehicle lasts for the mission, and all else for one use. */
export function spendOnStory(play: Play, held: Held): void {
  if (held.effect !== 'vehicle') dropReserve(play, held, 'spent');
}

/** N21. Reserves are settled before play, and one that is won in play when it could first count. */
export function settleReserves(play: Play, ...effects: ReserveEffect[]): void {
  const open = heldNow(play.state).filter(
    ({ settled, effect }) => !settled && (effects.length === 0 || effects.includes(effect)),
  );
  if (open.length > 0) emit(play, { type: 'reservesSettled', keys: open.map(({ key }) => key) });
}

/** N21. */
export function expireReserves(play: Play): void {
  const { reserves, mission } = play.state;
  for (const held of reserves.filter((each) => each.mission <= mission)) dropReserve(play, held, 'expired');
}
