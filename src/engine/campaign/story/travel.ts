import { present } from '../../core/inconsistency';
import { planOf } from '../battle/plan';
import { setLevel } from '../company/levels';
import { returnLoans } from '../company/loadouts';
import { standing } from '../model/lookup';
import type { Mission, Outcome } from '../operation/operation';
import { reassignReserves } from '../reserves/assignments';
import { expireReserves } from '../reserves/held';
import { emit, type Play } from '../scene';
import { destination } from './conditions';
import { applyEffects, everyone, type Involved } from './effects';
import { missionIn, operationIn, placeIn } from './places';
import { fillIn, pageOf, tell } from './text';

/** N18. With a GM there is no `mission`, and the briefing waits to be written. */
export function beginMission(play: Play, mission?: Mission, number = play.state.mission + 1): void {
  emit(play, { type: 'missionBegan', number });
  reassignReserves(play);
  if (!mission) return;
  const [goal, stakes] = [fillIn(play, mission.goal), fillIn(play, mission.stakes)];
  emit(play, { type: 'briefed', briefing: { ...pageOf(play, mission), goal, stakes } });
  applyEffects(play, mission.effects, everyone(play));
}

/** N18, N21. */
function closeMission(play: Play, won: boolean, longDowntime: boolean): void {
  emit(play, { type: 'missionEnded', won, nobodyStands: standing(play.state).length === 0, longDowntime });
  expireReserves(play);
  returnLoans(play);
  setLevel(play, play.state.level + 1);
}

export function endMission(play: Play, won: boolean, longDowntime = false): void {
  const mission = missionIn(play);
  closeMission(play, won, mission?.longDowntime ?? longDowntime);
  if (!mission) return;
  const { text, effects, next } = won ? mission.won : mission.lost;
  const { missions } = operationIn(play);
  tell(play, text);
  applyEffects(play, effects, everyone(play));
  travel(
    play,
    present(destination(play, next) ?? missions[missions.indexOf(mission) + 1]?.id, 'way on from the mission'),
  );
}

/** Goes to what an ID names. An ending that is reached from inside a mission wins it, if anyone stands. */
export function travel(play: Play, to: string): void {
  if (to === 'won' || to === 'lost') return endMission(play, to === 'won');
  const place = present(placeIn(play, to), `"${to}" in the operation`);
  switch (place.kind) {
    case 'mission':
      return emit(play, { type: 'missionChosen', mission: to });
    case 'scene': {
      const { character } = place.scene;
      return emit(play, {
        type: 'sceneEntered',
        scene: { ...pageOf(play, place.scene), ...(character && { character }) },
      });
    }
    case 'battle':
      return emit(play, { type: 'battleLoomed', plan: planOf(play, place.battle) });
    case 'ending':
      if (play.state.phase === 'play') closeMission(play, standing(play.state).length > 0, false);
      return emit(play, { type: 'campaignEnded', ending: pageOf(play, place.ending) });
  }
}

/** N14, N26. When the last pilot falls, the mission fails in place of going on. */
export function follow(play: Play, { text, effects, next }: Outcome, involved: Involved): void {
  tell(play, text, involved.roller);
  applyEffects(play, effects, involved);
  const to = destination(play, next);
  if (to !== undefined && (standing(play.state).length > 0 || placeIn(play, to)?.kind === 'ending')) travel(play, to);
}
