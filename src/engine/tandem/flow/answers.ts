import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { type BlowReaction, landBlow, react, reactionsTo } from '../attack/blows';
import { makeAttack } from '../attack/resolve';
import { chooseOrders, loadoutsRefusal } from '../crew/loadouts';
import { crewsRefusal, muster } from '../crew/muster';
import { refitRefusal, storesAfter } from '../crew/refit';
import { finishRepairs, makeQuickRepairs, needsOf, repairable } from '../crew/repairs';
import type { Command } from '../model/commands';
import type { Decision } from '../model/decisions';
import { battleOf, unitOf } from '../model/state';
import { nextWatch } from '../movement/watch';
import { emit, type Play, type Scene } from '../scene';
import { declareRefusal } from '../turn/declaring';
import { playTurn, turnRefusal } from '../turn/turn';
import { beginMission } from './battles';
import { beginCareerBattle } from './career';
import { deployRefusal } from './deployment';

/** How the Operator who is being asked could answer the first blow. */
export const blowReactions = (scene: Scene): BlowReaction[] =>
  reactionsTo(scene, present(battleOf(scene.state).blows[0], 'blow'));

const reactionWith = (scene: Scene, id: string): BlowReaction | undefined =>
  blowReactions(scene).find(({ module }) => module.id === id);

/** Undefined for a command that does not answer this kind of decision at all. */
function ownRefusal(scene: Scene, command: Command, decision: Decision): Refusal | null | undefined {
  const { pack, state } = scene;
  const { type } = command;
  switch (decision.kind) {
    case 'turn':
      return turnRefusal(scene, command);
    case 'declare':
      return type === 'declare' ? declareRefusal(scene, decision.side, command.declarations) : undefined;
    case 'overwatch':
      return type === 'takeOverwatchShot' || type === 'pass' ? null : undefined;
    case 'blow':
      if (type !== 'react') return type === 'pass' ? null : undefined;
      return reactionWith(scene, command.module) ? null : refuse('noReaction', 'T8', 'That cannot answer this blow.');
    case 'deploy':
      return type === 'deploy' ? deployRefusal(scene, decision, command.squares) : undefined;
    case 'muster':
      return type === 'muster' ? crewsRefusal(pack, command.crews, state.rolls.length, state.level) : undefined;
    case 'loadout':
      return type === 'chooseOrders' ? loadoutsRefusal(scene, decision.side, command.loadouts) : undefined;
    case 'repairs':
      if (type !== 'quickRepairs') return type === 'pass' ? null : undefined;
      return repairable(state).some(({ id }) => id === command.unit)
        ? null
        : refuse('noRepairs', 'T26', 'Quick Repairs are made once a mission, on a mech that has lost Metal or Heat.');
    case 'repairChoice':
      if (type !== 'chooseRepair') return undefined;
      return needsOf(unitOf(state, decision.unit)).includes(command.restore)
        ? null
        : refuse('full', 'T26', 'The mech has lost none of that.');
    case 'refit':
      return type === 'refit' ? refitRefusal(scene, command.crews) : undefined;
  }
}

export function answerRefusal(scene: Scene, command: Command, decision: Decision): Refusal | null {
  const refusal = ownRefusal(scene, command, decision);
  return refusal === undefined ? refuse('notNow', 'T5', 'The game is waiting for a different choice.') : refusal;
}

function answerWatch(play: Play, decision: Extract<Decision, { kind: 'overwatch' }>, fires: boolean): void {
  const { unit, seat, arm } = present(nextWatch(play), 'Overwatch');
  if (!fires) return emit(play, { type: 'overwatchPassed', unit: unit.id, seat });
  emit(play, { type: 'reacted', unit: unit.id, seat, module: null });
  makeAttack(play, unit, seat, arm, { kind: 'mech', unit: decision.mover }, true);
}

/** Carries out a checked answer. */
export function answer(play: Play, command: Command, decision: Decision): void {
  const { state } = play;
  const { side } = decision;
  if (decision.kind === 'turn') return playTurn(play, command);
  if (decision.kind === 'overwatch') return answerWatch(play, decision, command.type !== 'pass');
  if (decision.kind === 'deploy' && command.type === 'deploy') {
    for (const [index, unit] of decision.units.entries())
      emit(play, { type: 'deployed', unit, square: present(command.squares[index], 'square') });
    return;
  }
  switch (command.type) {
    case 'declare':
      return emit(play, { type: 'declared', side, declarations: command.declarations });
    case 'react':
      return react(play, present(reactionWith(play, command.module), 'Reaction'));
    case 'muster':
      return muster(play, side, command.crews);
    case 'chooseOrders':
      return chooseOrders(play, side, command.loadouts);
    case 'quickRepairs':
      return makeQuickRepairs(play, unitOf(state, command.unit));
    case 'chooseRepair':
      return finishRepairs(play, unitOf(state, present(state.repairing, 'repair')), [command.restore]);
    case 'refit':
      emit(play, {
        type: 'refitted',
        plans: command.crews,
        stores: present(storesAfter(state, command.crews), 'refit'),
      });
      return beginMission(play, state.mission + 1);
    default:
      if (decision.kind === 'blow') return landBlow(play);
      emit(play, { type: 'repairsClosed' });
      return beginCareerBattle(play);
  }
}
