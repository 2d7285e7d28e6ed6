import { present } from './inconsistency';
import type { Refusal } from './refusal';
import type { PlayOf, Rules, SceneOf, Types } from './rules';
import type { Side } from './sides';

type Concession<T extends Types> = Extract<T['command'], { type: 'concede' }> & { side: Side };

/** How a game gets from one decision to the next. A command begins a match, concedes, or answers a decision. */
interface Flow<T extends Types, Begin extends T['command']> {
  emit(play: PlayOf<T>, event: { type: 'decided'; side: Side }): void;

  isBegin(command: T['command']): command is Begin;
  beginRefusal(scene: SceneOf<T>, command: Begin): Refusal | null;
  begin(play: PlayOf<T>, command: Begin): void;
  /** Why no other command can be given before a match or after it. */
  noMatch: Refusal;
  concede(play: PlayOf<T>, command: Concession<T>): void;

  /** Ends what is over, before each step, and tells whether the whole game is. */
  settle(play: PlayOf<T>): boolean;
  /** Null when the rules have something to do by themselves. */
  pending(scene: SceneOf<T>): T['decision'] | null;
  /** The answer to a decision that is no choice. */
  soleAnswer(scene: SceneOf<T>, decision: T['decision']): T['command'] | null;
  answerRefusal(scene: SceneOf<T>, command: T['command'], decision: T['decision']): Refusal | null;
  answer(play: PlayOf<T>, command: T['command'], decision: T['decision']): void;
  /** Does the next thing that needs no decision. */
  advance(play: PlayOf<T>): void;
}

interface Performer<T extends Types> {
  refusalOf: Rules<T>['refusal'];
  perform: Rules<T>['perform'];
  /** Runs the rules until someone has a real choice to make, or the game is over. */
  run: (play: PlayOf<T>) => void;
}

export function performerOf<T extends Types, Begin extends T['command']>(flow: Flow<T, Begin>): Performer<T> {
  const isConcession = (command: T['command']): command is Concession<T> => command.type === 'concede';

  function refusalOf(scene: SceneOf<T>, command: T['command']): Refusal | null {
    if (flow.isBegin(command)) return flow.beginRefusal(scene, command);
    const decision = flow.pending(scene);
    if (!decision) return flow.noMatch;
    return isConcession(command) ? null : flow.answerRefusal(scene, command, decision);
  }

  function run(play: PlayOf<T>): void {
    while (!flow.settle(play)) {
      const decision = flow.pending(play);
      const only = decision && flow.soleAnswer(play, decision);
      if (decision && only) flow.answer(play, only, decision);
      else if (decision) return;
      else flow.advance(play);
    }
  }

  function perform(play: PlayOf<T>, command: T['command']): void {
    if (flow.isBegin(command)) {
      flow.emit(play, { type: 'decided', side: 0 });
      flow.begin(play, command);
    } else if (isConcession(command)) {
      flow.emit(play, { type: 'decided', side: command.side });
      flow.concede(play, command);
    } else {
      const decision = present(flow.pending(play), 'pending decision');
      flow.emit(play, { type: 'decided', side: decision.side });
      flow.answer(play, command, decision);
    }
    run(play);
  }

  return { refusalOf, perform, run };
}
