import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { totalsOf, triggerModifiers } from '../checks/modifiers';
import { chanceOfTotal } from '../checks/odds';
import { rollFor } from '../checks/rolls';
import { newSheetFault } from '../company/legality';
import { othersThan } from '../company/loadouts';
import { freshPilot, fullHp } from '../company/stats';
import type { CommandOf } from '../model/commands';
import { pilotOf } from '../model/lookup';
import type { Modifier, PilotId } from '../model/terms';
import { type Band, type DowntimeAction, type Reward } from '../pack/catalogue';
import { indexOf, itemOf } from '../pack/pack';
import { gainReserve } from '../reserves/gain';
import { emit, type Play, type Scene } from '../scene';
import { applyEffects, suffer } from '../story/effects';
import { fillIn } from '../story/text';

const TIERS = { low: 1, middle: 2, high: 3 } as const;

function actionsIn({ pack, state }: Scene): number {
  const { actions, longActions } = pack.numbers.downtime;
  return state.longDowntime ? longActions : actions;
}

/** N16, N20. */
export function beginDowntime(play: Play): void {
  emit(play, { type: 'downtimeBegan', actions: actionsIn(play), hp: fullHp(play.pack, play.state.level) });
}

/** N14. */
export function recruitRefusal({ pack, state }: Scene, { pilot, sheet }: CommandOf<'recruit'>): Refusal | null {
  return state.pilots[pilot]?.status === 'dead'
    ? newSheetFault(pack, sheet, othersThan(state, pilot), state.stock)
    : refuse('notDead', 'N14', 'Only the dead are replaced.');
}

export function recruit(play: Play, { pilot, sheet }: CommandOf<'recruit'>): void {
  const fresh = freshPilot(play.pack, sheet, play.state.level);
  emit(play, { type: 'recruited', pilot, recruit: { ...fresh, actionsLeft: actionsIn(play) } });
}

/** N20. What counts in an action's roll, and the chance of each outcome. */
export function previewDowntime(
  { pack, state }: Scene,
  pilot: PilotId,
  action: DowntimeAction,
): { modifiers: Modifier[]; chances: Record<Band, number> } {
  const modifiers = triggerModifiers(pack, pilotOf(state, pilot), action.triggers);
  const { target, high } = pack.numbers.check;
  const reach = (least: number): number => chanceOfTotal(least, totalsOf(modifiers).bonus, 0);
  const [good, best] = [reach(Math.min(target, high)), reach(high)];
  return { modifiers, chances: { low: 1 - good, middle: good - best, high: best } };
}

export function actionRefusal(
  { pack, state }: Scene,
  { pilot, action }: CommandOf<'takeDowntimeAction'>,
): Refusal | null {
  const { name, status, actionsLeft } = pilotOf(state, pilot);
  if (status !== 'standing') return refuse('notStanding', 'N14', `${name} is in no state to act.`);
  if (actionsLeft === 0) return refuse('noActions', 'N20', `${name} has no downtime action left.`);
  return indexOf(pack).downtime.has(action)
    ? null
    : refuse('unknownAction', 'N20', 'There is no such downtime action.');
}

export function takeAction(play: Play, { pilot, action: id }: CommandOf<'takeDowntimeAction'>): void {
  const action = itemOf(play.pack, 'downtime', id);
  const roll = rollFor(play, { pilot, modifiers: previewDowntime(play, pilot, action).modifiers, stakes: 'normal' });
  const band = roll.total >= play.pack.numbers.check.high ? 'high' : roll.success ? 'middle' : 'low';
  emit(play, {
    type: 'downtimeRolled',
    action: id,
    name: action.name,
    roll,
    band,
    text: fillIn(play, action[band].text, pilot),
  });
}

/** The reward that waits. `picks` of its `reserves` are to be chosen. */
export function rewardIn({ pack, state }: Scene): Reward & { pilot: PilotId; band: Band; reserves: string[] } {
  const { pilot, action: id, band } = present(state.reward, 'reward');
  const action = itemOf(pack, 'downtime', id);
  const reserves = [...new Set(action.reserves)];
  return { ...action[band], pilot, band, reserves, picks: Math.min(action[band].picks, reserves.length) };
}

export function rewardRefusal(scene: Scene, chosen: readonly string[]): Refusal | null {
  const { picks, reserves } = rewardIn(scene);
  return chosen.length === picks && reserves.filter((id) => chosen.includes(id)).length === picks
    ? null
    : refuse('badPicks', 'N20', `Choose ${picks} of what this action offers.`);
}

export function takeReward(play: Play, chosen: readonly string[]): void {
  const { pilot, band, effects, price } = rewardIn(play);
  const involved = { pilots: [pilot], roller: pilot };
  emit(play, { type: 'rewardSettled', taken: true });
  for (const id of chosen) gainReserve(play, id, { tier: TIERS[band], pilot });
  applyEffects(play, effects, involved);
  if (price) suffer(play, price, involved);
}
