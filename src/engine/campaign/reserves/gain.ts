import type { Held, PilotId } from '../model/terms';
import { itemOf } from '../pack/pack';
import { emit, type Play } from '../scene';
import { usualAssignment } from './assignments';
import { missionAtHand } from './held';

interface Terms {
  /** It is for the next mission, though this one is not over. */
  next?: boolean;
  tier?: Held['tier'];
  /** Who won it. */
  pilot?: PilotId;
}

/** N21. A reserve that changes what may be carried brings the chance to change it, if preparation is past. */
export function hold(
  play: Play,
  what: Pick<Held, 'reserve' | 'name' | 'effect'>,
  { next, tier = 1, pilot }: Terms,
): void {
  const { state } = play;
  const mission = next ? state.mission + 1 : missionAtHand(state);
  const assignment = usualAssignment(play, what.effect, pilot);
  emit(play, {
    type: 'reserveGained',
    held: { key: state.gained, ...what, mission, tier, assignment, settled: false },
  });
  const isLate = mission === state.mission && (state.phase === 'reserves' || state.phase === 'play');
  if (isLate && (what.effect === 'rentedGear' || what.effect === 'extendedHarness')) offerRefit(play);
}

export function gainReserve(play: Play, id: string, terms: Terms = {}): void {
  const { name, effect } = itemOf(play.pack, 'reserves', id);
  hold(play, { reserve: id, name, effect }, terms);
}

/** N13. */
export function offerRefit(play: Play): void {
  if (!play.state.pauses.includes('refit')) emit(play, { type: 'refitBegan' });
}
