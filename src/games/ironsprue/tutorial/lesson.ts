import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { capitalise } from '../../../engine/core/text';
import type { Hex } from '../../../engine/core/hex';
import type { Purpose, SeededDice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import { optionsFor } from '../../../engine/ironsprue/flow/options';
import type { Command, CommandOf } from '../../../engine/ironsprue/model/commands';
import { present } from '../../../engine/core/inconsistency';
import type { StagedMech } from '../../../engine/ironsprue/model/situation';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { packSchema } from '../../../engine/ironsprue/pack/pack';
import { refusalOf } from '../../../engine/ironsprue/perform';
import { type Match, newMatch, submit, type Submitted } from '../../../saves/match';
import frozen from './pack.json' with { type: 'json' };

/** Its mechs are its own, so that balancing a part upsets no script. Its rule numbers must be the standard ones. */
export const tutorialPack = packSchema.parse(frozen);

/** The faces to come, by what each is rolled for. */
type Rolls = Record<Purpose, number[]>;

/** One command of a lesson, the learner's or the opponent's. */
export interface LessonStep {
  /** What there is to know. Without it, the words of the step before stay up. */
  tell?: string;
  /** What the learner is to do, with the names of buttons between stars. An opponent's step has none. */
  task?: string;
  answer: Command;
  /** Whether another command of the answer's type will do as well. */
  allows?: (given: Command) => boolean;
  rolls?: Rolls;
  /** Hexes to ring on the board, in the order to click them. */
  marks?: Hex[];
}

type Piece = StagedMech & { kit: 'Wisp' | 'Reaver' | 'Anvil' | 'Bastion' };

export interface Lesson {
  title: string;
  /** The learner's mechs, then the opponent's. They take their IDs in that order. */
  teams: [Piece[], Piece[]];
  order: MechId[];
  /** By default, the first in the order. */
  next?: MechId;
  round?: number;
  score?: [number, number];
  steps: LessonStep[];
  moral: string;
}

/** Lessons are written for a mouse. */
export const withVerb = (verb: string, words: string): string =>
  words.replaceAll('click', verb).replaceAll('Click', capitalise(verb));

/** Each command of the record after the first is one step, so an undo goes back a step too. */
export const stepsTaken = ({ save }: Match<Ironsprue>): number => save.record.length - 1;

export function fits({ answer, allows }: LessonStep, given: Command): boolean {
  if (given.type !== answer.type) return false;
  const fields = new Map(Object.entries(given));
  const same = ([key, value]: [string, unknown]): boolean => JSON.stringify(fields.get(key)) === JSON.stringify(value);
  return allows ? allows(given) : Object.entries(answer).every(same);
}

/** What a learner is told on straying from this step. */
export function objectionTo(step: LessonStep | undefined): string {
  if (!step) return 'This lesson is over. Go on from the card below the board.';
  return step.task ? `Not in this lesson. ${withVerb('pick', step.task).replaceAll('*', '')}` : 'It is Cobalt’s turn.';
}

/** The step's answer, or the like of it if an earlier choice has spent its die or moved its hex out of reach. */
export function answerFor(match: Match<Ironsprue>, step: LessonStep): Command {
  const decision = refusalOf(match, step.answer) && pendingDecision(match);
  return (decision && optionsFor(match, decision).find((option) => fits(step, option))) ?? step.answer;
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

function accepted(outcome: Submitted<Ironsprue>): Match<Ironsprue> {
  if (outcome.refusal) throw new Error(`The lesson cannot go on. ${outcome.refusal.message}`);
  return outcome.match;
}

function kitOf({ kit }: Piece): (typeof tutorialPack.kits)[number] {
  const found = tutorialPack.kits.find(({ name }) => name === kit);
  return present(found, 'such kit');
}

/** The lesson's match, after so many of its steps. */
export function lessonMatch(lesson: Lesson, taken = 0): Match<Ironsprue> {
  const { teams, order, next = present(order[0], 'first mech'), round = 1, score = [0, 0], steps } = lesson;
  const opening: CommandOf<'beginMatch'> = {
    type: 'beginMatch',
    players: [
      { name: 'Ember', roster: teams[0].map(kitOf) },
      { name: 'Cobalt', roster: teams[1].map(kitOf) },
    ],
    length: 1,
    pool: tutorialPack.maps.map(({ id }) => id),
    situation: { mechs: teams.flat(), order, next, round, score },
  };
  const begunAt = new Date().toISOString();
  let match = accepted(newMatch(ironsprue, tutorialPack, opening, { id: 'lesson', seed: 'lesson', begunAt }));
  match = { ...match, save: { ...match.save, seats: [{ kind: 'person' }, { kind: 'bot', bot: 'tutor' }] } };
  for (const { answer, rolls } of steps.slice(0, taken))
    match = accepted(submit(match, match.state.decisions, answer, {}, scriptedDice(rolls)));
  return match;
}
