import type { Hex } from '../../core/hex';
import { canStandOn, terrainAt } from '../board/map';
import { harm, partStruck } from '../mech/harm';
import { settleStress } from '../mech/heat';
import type { DecisionOf } from '../model/decisions';
import { frameOf, isAlive, mechOf } from '../model/lookup';
import type { Mech, MoveFrame } from '../model/state';
import type { MechId } from '../model/terms';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { planAttack } from '../shot/plan';
import { fireAttack } from '../shot/volley';
import { gaitOf, type StepCost, stepCost } from './steps';
import { readyWatch, watchersOf, watchOptions } from './watch';
import { flies } from '../mech/stats';

/** E7. `budget` is a Charge's own MP. */
export function declareMove(play: Play, mech: Mech, route: Hex[], budget: number | null): void {
  emit(play, { type: 'moveDeclared', mech: mech.id, route, budget });
}

/** E7. Every watcher picks before the mover steps. */
export function moveDecision(scene: Scene, frame: MoveFrame): DecisionOf<'overwatch'> | null {
  const mover = mechOf(scene.state, frame.mech);
  if (frame.step > 0 || !isAlive(mover)) return null;
  for (const { watcher, watch } of watchersOf(scene, mover)) {
    if (frame.asked.includes(watcher.id)) continue;
    const options = watchOptions(scene, watcher, watch, frame.path);
    if (options.length > 0) return { kind: 'overwatch', side: watcher.side, mech: watcher.id, options };
  }
  return null;
}

/** H2, L8. */
function burn(play: Play, mech: Mech, by: MechId | null): void {
  const { slagDamage } = play.pack.numbers.terrain;
  if (slagDamage > 0 && terrainAt(boardIn(play), mech.hex) === 'slag' && !mech.spec.perks?.slagShielded) {
    harm(play, mech, partStruck(mech, 'legs'), slagDamage, { kind: 'slag', by });
  }
}

/** E7, H2. What follows from arriving in a hex, on foot or not. `by` is the enemy that forced it. */
export function arrive(play: Play, mech: Mech, by: MechId | null, aloft = false): void {
  if (mech.overwatch) emit(play, { type: 'stateEnded', mech: mech.id, state: 'overwatch' });
  if (!aloft) burn(play, mech, by);
}

/** L8. A mech that flies goes on only while it has the MP to come down somewhere further along. */
function canComeDown(scene: Scene, { mech, path, step }: MoveFrame, budget: number): boolean {
  const others = scene.state.mechs.filter((other) => other.id !== mech && isAlive(other)).map(({ hex }) => hex);
  return path
    .slice(step + 1, step + 1 + budget)
    .some((hex) => canStandOn(boardIn(scene), hex) && !others.includes(hex));
}

/** E7. Takes the next step of the declared route, priced anew. Gives null if the mover can go no further. */
export function takeStep(play: Play, frame: MoveFrame): StepCost | null {
  const mech = mechOf(play.state, frame.mech);
  const to = frame.path[frame.step + 1];
  if (to === undefined || !isAlive(mech)) return null;
  const step = stepCost(play.pack, boardIn(play), gaitOf(play, mech), mech.hex, to);
  const budget = frame.budget ?? frameOf(play.state, 'activation').mp;
  if (!step || step.cost > budget || (flies(mech) && !canComeDown(play, frame, budget))) return null;
  emit(play, { type: 'stepped', mech: mech.id, to, cost: step.cost, left: budget - step.cost });
  arrive(play, mech, null, flies(mech));
  return step;
}

/** L8. Slag burns a mech that flies only where it comes down. */
export function endMove(play: Play, frame: MoveFrame): void {
  const mover = mechOf(play.state, frame.mech);
  if (flies(mover) && isAlive(mover) && frame.step > 0) burn(play, mover, null);
  emit(play, { type: 'moveEnded', mech: mover.id, cutShort: frame.step < frame.path.length - 1 });
}

/** E7. A shot that is never taken costs nothing. */
function fireOverwatch(play: Play, mover: Mech, shot: MoveFrame['shots'][number]): void {
  const watcher = mechOf(play.state, shot.mech);
  const watch = readyWatch(watcher);
  emit(play, { type: 'overwatchReached', mech: watcher.id });
  if (!watch || !isAlive(watcher)) return;
  emit(play, { type: 'reactionSpent', mech: watcher.id, reaction: 'overwatch' });
  emit(play, { type: 'stateEnded', mech: watcher.id, state: 'overwatch' });
  fireAttack(
    play,
    planAttack(play, watcher, 'overwatch', [{ weapon: watch.weapon, ammo: shot.ammo, target: mover.id }]),
  );
  settleStress(play);
}

/** Does the next thing in a move whose watchers have all answered: a shot, a step, or its end. */
export function resumeMove(play: Play, frame: MoveFrame): void {
  const mover = mechOf(play.state, frame.mech);
  const shot = frame.shots.find(({ step }) => step === frame.step);
  if (shot && isAlive(mover)) return fireOverwatch(play, mover, shot);
  if (!takeStep(play, frame)) endMove(play, frame);
}
