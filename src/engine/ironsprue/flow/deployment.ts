import { dropHexes, homeHexes, isDropping } from '../battle/areas';
import type { Hex } from '../../core/hex';
import { initiativeModifier } from '../mech/stats';
import type { CommandOf } from '../model/commands';
import { isAlive } from '../model/lookup';
import { type Refusal, refuse } from '../../core/refusal';
import { endOf, type Mech, type State } from '../model/state';
import type { Side } from '../../core/sides';
import { emit, type Play, type Scene } from '../scene';
import { beginRound, takingTurns } from './rounds';
import { exitCount } from '../battle/goals';

/** I2, L2. The mechs of the side that places next. A side that drops waits for the other. */
export function mechsToPlace(state: State): Mech[] {
  const waiting = state.mechs.filter(({ status }) => status === 'undeployed');
  const walking = waiting.filter(({ side }) => !isDropping(state, side));
  const next = takingTurns(state, walking.length > 0 ? walking : waiting);
  return next.filter(({ side }) => side === next[0]?.side);
}

/** I2, H1, L2. */
export function freeDeploymentHexes(scene: Scene, side: Side): Hex[] {
  if (isDropping(scene.state, side)) return dropHexes(scene, side);
  const taken = scene.state.mechs.filter(isAlive).map(({ hex }) => hex);
  return homeHexes(scene, side).filter((hex) => !taken.includes(hex));
}

export function placementRefusal(scene: Scene, side: Side, { mech, hex }: CommandOf<'place'>): Refusal | null {
  if (!mechsToPlace(scene.state).some(({ id }) => id === mech))
    return refuse('notToPlace', 'I2', 'That mech is not waiting to be placed by this side.');
  if (freeDeploymentHexes(scene, side).includes(hex)) return null;
  if (isDropping(scene.state, side)) {
    const clear = `${scene.pack.numbers.battle.dropDistance} or more from every enemy`;
    const short = side === 0 && exitCount(scene.state) ? ', and no more than halfway to the exit' : '';
    return refuse('badDrop', 'L2', `Drop it on a free hex ${clear}${short}.`);
  }
  if (scene.state.battle?.setup.sides[side].deployment)
    return refuse('outsideArea', 'L2', 'Place it on a free hex of its deployment area.');
  return refuse('outsideRows', 'I2', `Place it on a free hex of the ${endOf(scene.state, side)} deployment rows.`);
}

interface InitiativeRoll {
  mech: Mech;
  die: number;
  total: number;
  tieDice: number[];
}

/** I3. Negative if `a` acts before `b`, and 0 while they are tied. */
function precedence(a: InitiativeRoll, b: InitiativeRoll): number {
  const byDice = a.tieDice.map((die, index) => (b.tieDice[index] ?? die) - die).find((lead) => lead !== 0) ?? 0;
  const [first, second] = [a.mech.spec, b.mech.spec];
  return (
    b.total - a.total || first.weight - second.weight || second.pilot.initiative - first.pilot.initiative || byDice
  );
}

function rollInitiative(play: Play): void {
  const rolls = play.state.mechs.map((mech): InitiativeRoll => {
    const die = play.dice.roll(20, 'initiative');

    return { mech, die, total: die + initiativeModifier(mech.spec, play.pack.numbers), tieDice: [] };
  });
  for (;;) {
    const tied = rolls.filter((roll) => rolls.some((other) => other !== roll && precedence(roll, other) === 0));
    if (tied.length === 0) break;
    for (const roll of tied) roll.tieDice.push(play.dice.roll(6, 'initiativeTie'));
  }
  emit(play, {
    type: 'initiativeRolled',
    rolls: rolls.sort(precedence).map((roll) => ({ ...roll, mech: roll.mech.id })),
  });
}

/** I3, K. */
export function beginPlay(play: Play): void {
  if (play.pack.options.activationOrder === 'rolled') rollInitiative(play);
  beginRound(play);
}
