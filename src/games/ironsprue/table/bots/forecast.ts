import { ordersOf } from '../../../../engine/ironsprue/flow/actions';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import type { Decision } from '../../../../engine/ironsprue/model/decisions';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { planAttack } from '../../../../engine/ironsprue/shot/plan';
import { defenceForecast, draftBackupFire, draftOverwatchShot } from '../draft/replies';
import type { Forecast } from '../shownOdds';

const NO_PLAN = { stops: [], chargeStops: [], addingWaypoint: false };

/** The attack whose odds a person would have been shown while giving this answer. */
export function forecastOf(scene: Scene, decision: Decision, answer: Answer): Forecast | undefined {
  if (answer.type === 'fire' || answer.type === 'barrage' || answer.type === 'aimedShot')
    return { scene, attack: planAttack(scene, activeMech(scene.state), answer.type, ordersOf(answer)) };
  if (answer.type === 'takeOverwatchShot' && decision.kind === 'overwatch')
    return draftOverwatchShot(scene, { ...decision, options: [answer] }, NO_PLAN).forecast;
  if (answer.type === 'backupFire' && decision.kind === 'backupFire')
    return draftBackupFire(scene, { ...decision, options: [answer] }, NO_PLAN).forecast;
  if (answer.type === 'defend' && decision.kind === 'defence') return defenceForecast(scene, decision.mech, answer);
  return undefined;
}
