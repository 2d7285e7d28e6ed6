import { present } from '../../core/inconsistency';
import type { EventOf } from '../model/events';
import { battleOf, GM, SQUAD } from '../model/state';
import type { Unit } from '../model/unit';
import type { BattlePlan } from '../pack/battles';
import { itemOf } from '../pack/lookup';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { livingPilots } from '../squad/repairs';
import { takesTurns } from '../turn/order';

export type Ending = Pick<EventOf<'battleEnded'>, 'won' | 'cause'>;

/** The battle of a sortie that is being played, or else the next. */
export const battlePlanIn = ({ pack, state }: Scene): BattlePlan =>
  itemOf(pack, 'battles', present(state.battles[state.battleResults.length], 'next battle'));

/** The goal of that battle. One to escape asks for no more pilots than there are. */
export function goalIn(scene: Scene): BattlePlan['goal'] {
  const { goal } = battlePlanIn(scene);
  return goal.kind === 'escape' ? { ...goal, count: Math.min(goal.count, livingPilots(scene.state).length) } : goal;
}

/** O34. How many battles complete the sortie. */
export const battlesNeeded = ({ pack, state }: Scene): number =>
  Math.min(pack.numbers.sortie.battlesToWin, state.battles.length);

/** Those of a battle that a squad of this size meets. */
export const forcesOf = ({ state }: Scene, plan: BattlePlan): BattlePlan['forces'] =>
  plan.forces.filter(({ pilots = 0 }) => pilots <= state.members.length);

function advanceGoal(play: Play, progress: number): void {
  if (progress > present(battleOf(play.state).goal, 'goal').progress) emit(play, { type: 'goalAdvanced', progress });
}

/** Those whom a goal to rescue or to escape must bring out, and who still live. */
const travellers = ({ state }: Scene): Unit[] =>
  battleOf(state).goal?.kind === 'rescue'
    ? state.units.filter(({ captive, status }) => captive && status !== 'dead')
    : livingPilots(state);

/** Counts what a goal counts at any moment. */
export function trackGoal(play: Play): void {
  const { goal, ground } = battleOf(play.state);
  const { kind } = present(goal, 'goal');
  if (kind === 'sabotage')
    advanceGoal(play, ground.gone.filter((thing) => boardIn(play).things[thing]?.kind === 'works').length);
  else if (kind !== 'hold') advanceGoal(play, travellers(play).filter(({ status }) => status === 'left').length);
}

/** Counts what a goal counts as a round ends. */
export function trackRound(play: Play): void {
  const { goal, ground } = battleOf(play.state);
  if (goal?.kind === 'hold')
    advanceGoal(play, goal.progress + ground.terminals.filter(({ side }) => side === SQUAD).length);
}

/** O34. How a battle ends now, if it does. With no enemy left or to come, nothing stands between the squad and its goal. */
export function endingOf(scene: Scene): Ending | null {
  const { state } = scene;
  const { round, goal } = battleOf(state);
  const { kind, count, progress } = present(goal, 'goal');
  const isDue = (role: string): boolean =>
    forcesOf(scene, battlePlanIn(scene)).some((force) => force.role === role && force.round > round);
  const fights = (side: number): boolean => state.units.some((unit) => unit.side === side && takesTurns(unit));
  if (progress >= count) return { won: true, cause: 'goalMet' };
  if (!fights(SQUAD)) return { won: false, cause: 'routed' };
  if ((kind === 'escape' || (kind === 'rescue' && !isDue('captive'))) && travellers(scene).length < count)
    return { won: false, cause: 'goalLost' };
  return fights(GM) || isDue('enemy') ? null : { won: true, cause: 'cleared' };
}
