import { present } from '../../core/inconsistency';
import { groundIn } from '../board/ground';
import type { EventOf } from '../model/events';
import { battleOf, GM, PLAYERS } from '../model/state';
import { isStanding, type Unit } from '../model/unit';
import type { BattlePlan, Mission } from '../pack/missions';
import { emit, type Play, type Scene } from '../scene';
import { beaconHolder } from './battles';

export type Ending = Omit<EventOf<'battleEnded'>, 'type'>;

export const missionIn = ({ pack, state }: Scene): Mission => present(pack.missions[state.mission], 'such mission');

export const battlePlanIn = (scene: Scene, number = battleOf(scene.state).number): BattlePlan =>
  present(missionIn(scene).battles[number], 'such battle');

/** Those of a battle that a career of this many crews meets. */
export const forcesOf = ({ state }: Scene, plan: BattlePlan): BattlePlan['forces'] =>
  plan.forces.filter(({ crews = 0 }) => crews <= state.crews.length);

/** How far the players must get to meet a battle's goal, as it begins. */
export function goalCount(scene: Scene, plan: BattlePlan): number {
  const { kind, count } = plan.goal;
  const { units, crews } = scene.state;
  if (kind === 'hold' || kind === 'protect') return count ?? 1;
  if (kind === 'recover') return Math.min(count ?? Infinity, plan.crates.length);
  if (kind === 'escape')
    return Math.min(
      count ?? Infinity,
      units.slice(0, crews.length).filter(({ status }) => status !== 'destroyed').length,
    );
  const hostile = forcesOf(scene, plan).filter(({ role }) => role !== 'ally');
  return hostile.filter(({ role }) => role === 'target').length || hostile.length;
}

const crewMechs = ({ state }: Scene): Unit[] => state.units.slice(0, state.crews.length);
const allies = ({ state }: Scene): Unit[] =>
  state.units.slice(state.crews.length).filter(({ side }) => side === PLAYERS);

/** The enemies on the board or lost that a goal to defeat or to Scan counts. */
function quarry(scene: Scene): Unit[] {
  const named = forcesOf(scene, battlePlanIn(scene)).some(({ role }) => role === 'target');
  return scene.state.units.filter(({ side, target }) => side === GM && (target || !named));
}

function advanceGoal(play: Play, progress: number): void {
  const goal = present(battleOf(play.state).goal, 'goal');
  if (goal.met || progress <= goal.progress) return;
  emit(play, { type: 'goalAdvanced', progress });
  if (progress >= (goal.count ?? 1)) emit(play, { type: 'goalMet' });
}

/** Counts what a goal counts at any moment. A Scanned enemy stays counted after it is destroyed. */
export function trackGoal(play: Play): void {
  const { kind, met } = present(battleOf(play.state).goal, 'goal');
  if (met) return;
  if (kind === 'defeat') advanceGoal(play, quarry(play).filter(({ status }) => status === 'destroyed').length);
  if (kind === 'scan') advanceGoal(play, quarry(play).filter(({ veil }) => !veil.block).length);
  if (kind === 'recover') advanceGoal(play, battlePlanIn(play).crates.length - groundIn(play).crates.length);
  if (kind === 'escape') advanceGoal(play, crewMechs(play).filter(({ status }) => status === 'left').length);
}

/** Counts what a goal counts as a round ends. */
export function trackRound(play: Play): void {
  const { kind, progress } = present(battleOf(play.state).goal, 'goal');
  if (kind === 'protect' || (kind === 'hold' && beaconHolder(play) === PLAYERS)) advanceGoal(play, progress + 1);
}

function isGoalLost(scene: Scene): boolean {
  const { kind, met } = present(battleOf(scene.state).goal, 'goal');
  if (met) return false;
  if (kind === 'scan') return quarry(scene).some(({ status, veil }) => status === 'destroyed' && veil.block);
  return kind === 'protect' && allies(scene).length > 0 && !allies(scene).some(isStanding);
}

/** T25. How a battle ends now, if it does. With no enemy left or to come, nothing stands between the crews and their goal. */
export function endingOf(scene: Scene): Ending | null {
  const { round, goal } = battleOf(scene.state);
  const mechs = crewMechs(scene);
  if (!mechs.some(isStanding)) {
    const escaped = mechs.some(({ status }) => status === 'left');
    return { won: escaped && goal?.met === true, cause: escaped ? 'withdrew' : 'wipedOut' };
  }
  if (isGoalLost(scene)) return { won: false, cause: 'goalLost' };
  if (scene.state.units.some((unit) => unit.side === GM && isStanding(unit) && unit.spec.seats.length > 0)) return null;
  const due = forcesOf(scene, battlePlanIn(scene)).some((force) => force.role !== 'ally' && force.round > round);
  return due && !goal?.met ? null : { won: true, cause: 'cleared' };
}
