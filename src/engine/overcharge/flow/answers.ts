import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { opponent } from '../../core/sides';
import { actionRefusal, takeAction } from '../actions/actions';
import { type AttackPlan, planAttack } from '../attack/plan';
import { makeAttack } from '../attack/resolve';
import type { Arm } from '../attack/weapons';
import { type Command, type CommandOf, isAction } from '../model/commands';
import type { Decision, DecisionOf } from '../model/decisions';
import { characterOf, unitOf } from '../model/state';
import { attackOnMover, reactionArms } from '../movement/reactions';
import { emit, type Play, type Scene } from '../scene';
import { makeRepair, type Repair, repairRefusal } from '../squad/repairs';
import { beginTurn, endTurn } from '../turn/turn';
import { deployRefusal, isFlipped } from './deployment';
import { beginSortieBattle } from './sortie';

/** The weapons that a mech could take its Reaction with. */
export const armsFor = (scene: Scene, { unit, mover, cause }: DecisionOf<'reaction'>): Arm[] =>
  reactionArms(scene, unitOf(scene.state, unit), unitOf(scene.state, mover), cause);

/** The plan of a legal Reaction, for its odds. */
export function planReaction(
  scene: Scene,
  decision: DecisionOf<'reaction'>,
  { weapon, knockback }: CommandOf<'react'>,
): AttackPlan {
  const mech = unitOf(scene.state, decision.unit);
  const arm = present(
    armsFor(scene, decision).find((each) => each.weapon.id === weapon),
    'weapon',
  );
  return planAttack(scene, mech, arm, attackOnMover(mech, arm, unitOf(scene.state, decision.mover), knockback));
}

const isRepair = (command: Command): command is Repair => ['repairHp', 'repairGear', 'rebuild'].includes(command.type);

const NOT_NOW = refuse('notNow', 'O4', 'The game is waiting for a different choice.');

export function answerRefusal(scene: Scene, command: Command, decision: Decision): Refusal | null {
  const { type } = command;
  switch (decision.kind) {
    case 'turn':
      return isAction(command) ? actionRefusal(scene, command) : type === 'endTurn' ? null : NOT_NOW;
    case 'pick':
      if (type !== 'pick') return NOT_NOW;
      return decision.units.includes(command.unit)
        ? null
        : refuse('cannotAct', 'O4', 'That is not one of those still to act.');
    case 'reaction':
      if (type !== 'react') return type === 'pass' ? null : NOT_NOW;
      return armsFor(scene, decision).some(({ weapon }) => weapon.id === command.weapon)
        ? null
        : refuse('noReaction', 'O18', 'That weapon cannot be used for this Reaction.');
    case 'end':
      return type === 'chooseEnd' ? null : NOT_NOW;
    case 'deploy':
      return type === 'deploy' ? deployRefusal(scene, decision, command.hexes) : NOT_NOW;
    case 'repairs':
      return isRepair(command) ? repairRefusal(scene, command) : type === 'pass' ? null : NOT_NOW;
  }
}

/** O5, O18. A Reaction is paid from the next turn's AP. */
function react(play: Play, decision: DecisionOf<'reaction'>, command: CommandOf<'react'>): void {
  const mech = unitOf(play.state, decision.unit);
  const plan = planReaction(play, decision, command);
  const character = present(characterOf(play.state, mech), 'pilot').id;
  emit(play, {
    type: 'reacted',
    unit: mech.id,
    character,
    ap: play.pack.numbers.costs.reaction,
    cause: decision.cause,
  });
  makeAttack(play, mech, plan);
}

/** Carries out a checked answer. */
export function answer(play: Play, command: Command, decision: Decision): void {
  const { side } = decision;
  if (decision.kind === 'turn') return isAction(command) ? takeAction(play, command) : endTurn(play);
  if (decision.kind === 'reaction')
    return command.type === 'react'
      ? react(play, decision, command)
      : emit(play, { type: 'reactionPassed', unit: decision.unit });
  if (decision.kind === 'deploy' && command.type === 'deploy') {
    for (const [index, unit] of decision.units.entries())
      emit(play, { type: 'deployed', unit, hex: present(command.hexes[index], 'hex'), flipped: isFlipped(play, side) });
  } else if (command.type === 'pick') beginTurn(play, unitOf(play.state, command.unit));
  else if (command.type === 'chooseEnd')
    emit(play, { type: 'endsChosen', firstEnd: command.end === 0 ? side : opponent(side) });
  else if (isRepair(command)) makeRepair(play, command);
  else beginSortieBattle(play);
}
