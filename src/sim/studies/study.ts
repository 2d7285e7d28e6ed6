import type { Account } from '../account';
import type { BatchOf } from '../batch';
import type { Tally } from '../tally';
import type { Span } from '../workerPool';

/** Some pairs of a batch's games, as `playPairs` takes them. */
export interface Portion<Batch = BatchOf> {
  batch: Batch;
  pairs: Span;
}

/** Gives a tally for each portion, the same on any number of workers. Once cancelled, it rejects with `Cancelled`. */
export type PlayPortions<Batch = BatchOf> = (portions: readonly Portion<Batch>[]) => Promise<Tally[]>;

export class Cancelled extends Error {}

export interface StudyTools<Findings, Batch = BatchOf> {
  /** One call at a time. Give it many games at once, since workers idle between calls. */
  play: PlayPortions<Batch>;
  /** Shows what is known so far. The last report stands if the study is cancelled. */
  report: (findings: Findings) => void;
}

export type StudyKind = 'search' | 'tournament' | 'sweep' | 'tune';

/**
 * A question that takes many batches to answer. Questions and findings are plain JSON. The findings follow from the
 * question and the tallies alone, so a study that is run again asks for the same games.
 */
export interface Study<Question, Findings, Batch = BatchOf> {
  kind: StudyKind;
  /** The most games that it will play, counting those under each pack. */
  gamesIn(question: Question): number;
  run(question: Question, tools: StudyTools<Findings, Batch>): Promise<Findings>;
  /** What the notebook keeps of it for later versions. The findings are null until the first report. */
  account(question: Question, findings: Findings | null): Account;
}

/** Counting those under each pack. */
export function gamesOf({ batch, pairs: [from, to] }: Portion): number {
  const packs = batch.against ? 2 : 1;
  return packs * (Math.min(2 * to, batch.games) - 2 * from);
}
