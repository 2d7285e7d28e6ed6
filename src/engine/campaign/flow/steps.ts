import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { stillToLevel } from '../company/levels';
import { isBetweenMissions, pilotOf } from '../model/lookup';
import { heldNow, settleReserves } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { destination } from '../story/conditions';
import { missionIn, placeIn } from '../story/places';
import { beginMission, travel } from '../story/travel';
import { beginDowntime } from './downtime';

/** N18. It begins at `at`, or else where the mission does. */
export function beginPlay(play: Play, at?: string): void {
  const mission = missionIn(play);
  settleReserves(play);
  emit(play, { type: 'stepBegan', step: 'play' });
  if (mission) travel(play, present(at ?? destination(play, mission.start), 'start of the mission'));
}

export function goOnRefusal(scene: Scene): Refusal | null {
  const { state } = scene;
  if (state.pauses.length > 0 || !isBetweenMissions(state)) return null;
  const dead = state.phase === 'downtime' && state.pilots.find(({ status }) => status === 'dead');
  if (dead) return refuse('noRecruit', 'N14', `Someone must take ${dead.name}'s place first.`);
  const [waiting] = stillToLevel(scene);
  return waiting === undefined
    ? null
    : refuse('unspentLevel', 'N18', `${pilotOf(state, waiting).name} has a level to spend first.`);
}

/** N18, N20. With no reserves there are none to settle. */
export function goOn(play: Play): void {
  const { pauses, phase, nextMission } = play.state;
  if (pauses[0]) return emit(play, { type: 'pauseEnded', pause: pauses[0] });
  if (phase === 'briefing') return emit(play, { type: 'stepBegan', step: 'preparation' });
  if (phase === 'preparation' && heldNow(play.state).length > 0)
    return emit(play, { type: 'stepBegan', step: 'reserves' });
  if (phase === 'debrief') return beginDowntime(play);
  if (phase !== 'downtime') return beginPlay(play);
  const next = placeIn(play, nextMission);
  beginMission(play, next?.kind === 'mission' ? next.mission : undefined);
}
