import { runnerOf } from '../core/flow';
import { present } from '../core/inconsistency';
import { type Refusal, refuse } from '../core/refusal';
import { opponent } from '../core/sides';
import { advance, settleBattle } from './flow/advance';
import { answer, answerRefusal } from './flow/answers';
import { begin, beginRefusal } from './flow/begin';
import { pendingDecision } from './flow/decision';
import { soleAnswer } from './flow/options';
import type { Command } from './model/commands';
import { emit, type Play, type Scene } from './scene';
import type { Tandem } from './types';

/** Why a well-formed command cannot be given now, or null if it can. */
export function refusalOf(scene: Scene, command: Command): Refusal | null {
  if (command.type === 'beginDuel' || command.type === 'beginCareer') return beginRefusal(scene, command);
  const decision = pendingDecision(scene);
  if (!decision) return refuse('noGame', 'T30', 'No game is in progress.');
  return command.type === 'concede' ? null : answerRefusal(scene, command, decision);
}

/** Runs the rules until someone has a real choice to make, or the game is over. */
export const run = runnerOf<Tandem>({
  settle(play) {
    settleBattle(play);
    return play.state.result !== null;
  },
  pending: pendingDecision,
  soleAnswer,
  answer,
  advance,
});

/** Carries out a command that has been checked, on the play's own state. */
export function perform(play: Play, command: Command): void {
  if (command.type === 'beginDuel' || command.type === 'beginCareer') {
    emit(play, { type: 'decided', side: 0 });
    begin(play, command);
  } else if (command.type === 'concede') {
    emit(play, { type: 'decided', side: command.side });
    emit(play, { type: 'matchEnded', winner: opponent(command.side), cause: 'conceded' });
  } else {
    const decision = present(pendingDecision(play), 'pending decision');
    emit(play, { type: 'decided', side: decision.side });
    answer(play, command, decision);
  }
  run(play);
}
