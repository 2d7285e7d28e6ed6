import { type AttackPlan, planAttack } from '../attack/plan';
import type { Action } from '../model/commands';
import { battleOf } from '../model/state';
import { nextWatch } from '../movement/watch';
import type { Scene } from '../scene';
import { activeUnit, turnIn } from '../turn/current';
import { armOf } from '../unit/systems';
import { type AttackOdds, attackOdds } from './odds';

export interface Forecast {
  plan: AttackPlan;
  odds: AttackOdds;
}

const forecast = (scene: Scene, plan: AttackPlan): Forecast => ({ plan, odds: attackOdds(scene, plan) });

/** Of a legal Action of the character whose turn it is. Undefined unless it is an attack. */
export function forecastOf(scene: Scene, action: Action): Forecast | undefined {
  const [unit, { seat }] = [activeUnit(scene), turnIn(scene)];
  const arm = action.type === 'attack' && armOf(scene, unit, seat, action.weapon);
  return arm ? forecast(scene, planAttack(scene, unit, seat, arm, action.target)) : undefined;
}

/** T15. Of the shot that a character on Overwatch is being offered. */
export function overwatchForecast(scene: Scene): Forecast | undefined {
  const [watch, { move }] = [nextWatch(scene), battleOf(scene.state)];
  if (!watch || !move) return undefined;
  return forecast(scene, planAttack(scene, watch.unit, watch.seat, watch.arm, { kind: 'mech', unit: move.unit }));
}
