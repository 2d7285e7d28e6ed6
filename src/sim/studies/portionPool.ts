import { sum } from '../../engine/core/sum';
import { addTally, emptyTally, type Tally } from '../tally';
import { type Span, WorkerPool } from '../workerPool';
import { Cancelled, gamesOf, type PlayPortions, type Portion } from './study';

/** A thread or a web worker that runs `portionPlayer`. */
export interface PortionWorker {
  run: (portions: Portion[]) => Promise<Tally[]>;
  stop: () => void | Promise<void>;
}

export interface PortionPool {
  play: PlayPortions;
  /** Ends the workers, and cancels a `play` in progress. */
  stop: () => Promise<void>;
}

const lengthOf = ({ pairs: [from, to] }: Portion): number => to - from;

/** With all their pairs numbered in one row, the pieces of the portions that lie in a span. */
function piecesIn(portions: readonly Portion[], [from, to]: Span): (Portion & { place: number })[] {
  let start = 0;
  return portions.flatMap((portion, place) => {
    const shift = portion.pairs[0] - start;
    const pairs: Span = [Math.max(from, start) + shift, Math.min(to, (start += lengthOf(portion))) + shift];
    return pairs[0] < pairs[1] ? [{ batch: portion.batch, pairs, place }] : [];
  });
}

/** Shares a study's games among up to `size` workers, and tells `played` of each few as they end. */
export function portionPool(start: () => PortionWorker, size: number, played: (games: number) => void): PortionPool {
  let [current, stopped]: [readonly Portion[], boolean] = [[], false];
  const pool = new WorkerPool<Tally[]>(() => {
    const { run, stop } = start();
    return { run: (...job) => run(piecesIn(current, job)), stop };
  }, size);
  return {
    async play(portions) {
      current = portions;
      const tallies = portions.map(emptyTally);
      await pool.run([0, sum(portions.map(lengthOf))], (results, job) => {
        const pieces = piecesIn(portions, job);
        pieces.forEach(({ place }, at) => addTally(tallies[place] ?? emptyTally(), results[at] ?? emptyTally()));
        played(sum(pieces.map(gamesOf)));
      });
      if (stopped) throw new Cancelled();
      return tallies;
    },
    async stop() {
      stopped = true;
      await pool.stop();
    },
  };
}
