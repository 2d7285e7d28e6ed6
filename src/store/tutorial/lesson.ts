import type { Purpose, SeededDice } from '../../engine/core/dice';
import type { Types } from '../../engine/core/rules';
import { capitalise } from '../../engine/core/text';
import type { Game } from '../../saves/game';
import { blankSave, type Match, submit, type Submitted } from '../../saves/match';

/** The faces to come, by what each is rolled for. */
type Rolls = Record<Purpose, number[]>;

/** A command, and the dice that it rolls. */
export interface Scripted<T extends Types> {
  answer: T['command'];
  rolls?: Rolls;
}

/** One command of a lesson, the learner's or the opponent's. */
export interface StepOf<T extends Types> extends Scripted<T> {
  /** What there is to know. Without it, the words of the step before stay up. */
  tell?: string;
  /** What the learner is to do, with the names of buttons between stars. An opponent's step has none. */
  task?: string;
  /** Whether another command of the answer's type will do as well. */
  allows?: (given: T['command']) => boolean;
  /** Cells to ring on the board, in the order to click them. */
  marks?: number[];
}

export interface LessonOf<T extends Types> {
  title: string;
  steps: StepOf<T>[];
  moral: string;
}

/** Lessons are written for a mouse. */
export const withVerb = (verb: string, words: string): string =>
  words.replaceAll('click', verb).replaceAll('Click', capitalise(verb));

export function fits<T extends Types>({ answer, allows }: StepOf<T>, given: T['command']): boolean {
  if (given.type !== answer.type) return false;
  const fields = new Map(Object.entries(given));
  const same = ([key, value]: [string, unknown]): boolean => JSON.stringify(fields.get(key)) === JSON.stringify(value);
  return allows ? allows(given) : Object.entries(answer).every(same);
}

/** What a learner is told on straying from this step. */
export function objectionTo<T extends Types>(step: StepOf<T> | undefined, opponent: string): string {
  if (!step) return 'This lesson is over. Go on from its card.';
  return step.task
    ? `Not in this lesson. ${withVerb('pick', step.task).replaceAll('*', '')}`
    : `It is ${opponent}’s turn.`;
}

/** The step's answer, or the like of it if an earlier choice has spent its die or moved its cell out of reach. */
export function answerFor<T extends Types>(match: Match<T>, step: StepOf<T>): T['command'] {
  const { rules } = match.game;
  const decision = rules.refusal(match, step.answer) && rules.pending(match);
  return (decision && rules.options(match, decision).find((option) => fits(step, option))) ?? step.answer;
}

/** Deals the faces in order. An allowed answer may roll a die that the script has not: that one comes up a 1. */
export function scriptedDice(rolls: Rolls = {}): SeededDice {
  const left = structuredClone(rolls);
  const dice = {
    drawn: 0,
    roll(_sides: number, purpose: Purpose): number {
      dice.drawn++;
      return left[purpose]?.shift() ?? 1;
    },
  };
  return dice;
}

function accepted<T extends Types>(outcome: Submitted<T>): Match<T> {
  if (outcome.refusal) throw new Error(`The lesson cannot go on. ${outcome.refusal.message}`);
  return outcome.match;
}

export const playScript = <T extends Types>(from: Match<T>, script: readonly Scripted<T>[]): Match<T> =>
  script.reduce(
    (match, { answer, rolls }) => accepted(submit(match, match.state.decisions, answer, {}, scriptedDice(rolls))),
    from,
  );

/** A match between the learner and the tutor, brought to where a lesson begins. None of `script` can be undone. */
export function stageMatch<T extends Types>(game: Game<T>, pack: T['pack'], script: readonly Scripted<T>[]): Match<T> {
  const blank = blankSave(game, pack, { id: 'lesson', seed: 'lesson', begunAt: new Date().toISOString() });
  const { save, ...match } = playScript({ game, pack, state: game.rules.empty(), save: blank }, script);
  return {
    ...match,
    save: { ...save, sealed: script.length, seats: [{ kind: 'person' }, { kind: 'bot', bot: 'tutor' }] },
  };
}
