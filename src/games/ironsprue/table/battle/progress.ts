import { SIDES } from '../../../../engine/core/sides';
import { exitCount, quarryOf, roundsOf } from '../../../../engine/ironsprue/battle/goals';
import { awaitsReinforcement } from '../../../../engine/ironsprue/battle/reinforcements';
import { zoneName } from '../../../../engine/ironsprue/board/map';
import { battleOf, teamOf } from '../../../../engine/ironsprue/model/lookup';
import type { State } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { counted } from '../../../../saves/words';
import { mechName, sideName } from '../../words/names';
import { holderText } from '../../words/places';
import { isGameOver } from '../../words/progress';

/** L3. How near the goal is. The score speaks for itself. */
function standing(scene: Scene): string[] {
  const { state } = scene;
  const { goal } = battleOf(state).setup;
  const [quarry, exits, team] = [quarryOf(state), exitCount(state), teamOf(state, 0)];
  if (quarry?.status === 'destroyed') return [`${mechName(state, quarry.id)} is destroyed`];
  if (quarry) return [`Its Core: ${quarry.durability.core} of ${quarry.spec.parts.core.durability}`];
  if (exits) return [`${exits.out} of ${exits.needed} out`];
  if (goal.kind === 'hold') return [`Zone ${zoneName(goal.zone)} is ${holderText(scene, goal.zone)}`];
  const left = team.filter(({ status }) => status !== 'destroyed').length;
  return goal.kind === 'survive' ? [`${left} of ${team.length} standing`] : [];
}

/** It counts the round that is being played. */
function timeLeft(scene: Scene): string {
  const left = roundsOf(scene) - Math.max(1, scene.state.round) + 1;
  return left > 1 ? `${counted(left, 'round')} left` : left === 1 ? 'Last round' : 'Bonus round';
}

/** L4. Those that come by themselves. One that must be called has a button. */
const coming = (state: State): string[] =>
  SIDES.flatMap((side) => {
    const { build, round } = battleOf(state).setup.sides[side].reinforcement ?? {};
    if (!build || round === undefined || !awaitsReinforcement(state, side)) return [];
    return `${build.name} joins ${sideName(state, side)} in round\u00a0${Math.max(round, state.round + 1)}`;
  });

/** Where a battle stands, in short phrases. */
export const progressOf = (scene: Scene): string[] =>
  isGameOver(scene.state) ? standing(scene) : [...standing(scene), timeLeft(scene), ...coming(scene.state)];
