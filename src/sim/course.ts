import type { Contender } from './batch';
import { addTo, countShares } from './counting';
import { type Counter, keyOf } from './tally';

/** How one game on one board went, round by round. It speaks of contenders, never of seats. */
export interface Course {
  round: number;
  score: [number, number];
  /** Who was ahead on points after each round that the game outlasted. */
  leaders: (Contender | null)[];
  /** Mechs destroyed, by cause and by round. */
  causes: Partial<Record<string, number>>;
  rounds: Partial<Record<string, number>>;
  /** Each cell that a mech entered, as often as one did. */
  entered: number[];
}

export const blankCourse = (): Course => ({
  round: 0,
  score: [0, 0],
  leaders: [],
  causes: {},
  rounds: {},
  entered: [],
});

export function noteRound(course: Course, round: number): void {
  const [first, second] = course.score;
  if (round > 1) course.leaders.push(first === second ? null : first > second ? 0 : 1);
  course.round = round;
}

export function noteDeath({ causes, rounds, round }: Course, cause: string): void {
  addTo(causes, cause);
  addTo(rounds, String(round));
}

interface Ground {
  /** Every cause of death, and the most rounds that a game can run to. */
  causes: object;
  mostRounds: number;
  map: string;
  /** Those that a mech can stand on. */
  cells: readonly number[];
}

/** Counts what `courseFigures` lists. */
export function countCourse(counter: Counter, course: Course, { causes, mostRounds, map, cells }: Ground): void {
  const rounds = Array.from({ length: mostRounds }, (_, at) => String(at + 1));
  countShares(counter, 'deathCauses', Object.keys(causes), course.causes);
  countShares(counter, 'deathRounds', rounds, course.rounds);
  course.leaders.forEach((leader, at) => counter.stand('leaders', at + 1, leader));
  const entered = new Set(course.entered);
  const used = cells.filter((cell) => entered.has(cell)).length;
  counter.add(keyOf('board', 'used'), used, cells.length);
  counter.add(keyOf('boardUsed', map), used, cells.length);
}
