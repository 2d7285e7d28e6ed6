import { answer, answerRefusal } from './flow/commands';
import { advance, pendingDecision } from './flow/decision';
import { beginMatch, concede, matchRefusal } from './flow/match';
import { soleAnswer } from './flow/options';
import type { Command } from './model/commands';
import { runnerOf } from '../core/flow';
import { present } from '../core/inconsistency';
import { type Refusal, refuse } from '../core/refusal';
import { emit, type Play, type Scene } from './scene';
import type { Ironsprue } from './types';

/** Why a well-formed command cannot be given now, or null if it can. */
export function refusalOf(scene: Scene, command: Command): Refusal | null {
  if (command.type === 'beginMatch') {
    return scene.state.phase === 'unbegun'
      ? matchRefusal(scene, command)
      : refuse('begun', 'J1', 'The match has already begun.');
  }
  const decision = pendingDecision(scene);
  if (!decision) return refuse('noMatch', 'J1', 'No match is in progress.');
  return command.type === 'concede' ? null : answerRefusal(scene, command, decision);
}

/** Runs the rules until someone has a real choice to make, or the match is over. */
export const run = runnerOf<Ironsprue>({
  settle: ({ state }) => state.phase === 'over',
  pending: pendingDecision,
  soleAnswer,
  answer,
  advance,
});

/** Carries out a command that has been checked, on the play's own state. */
export function perform(play: Play, command: Command): void {
  if (command.type === 'beginMatch') {
    emit(play, { type: 'decided', side: 0 });
    beginMatch(play, command);
  } else if (command.type === 'concede') {
    emit(play, { type: 'decided', side: command.side });
    concede(play, command);
  } else {
    const decision = present(pendingDecision(play), 'pending decision');
    emit(play, { type: 'decided', side: decision.side });
    answer(play, command, decision);
  }
  run(play);
}
