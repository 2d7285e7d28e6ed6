import { memo } from '../../../engine/core/memo';
import { type Packed, packJson, unpackJson } from '../../../saves/packedJson';
import type { Edition } from '../../../sim/batch';
import type { BaseOutcome } from '../../../sim/trials';

/** The outcomes of some games under one pack, none outside `first` to `last`. */
export interface Chunk extends Packed<Uint8Array> {
  first: number;
  last: number;
}

/** By edition. */
export type Chunks = [Chunk[], Chunk[]];

export interface Recalled {
  /** The games that had to be played. */
  fresh: Chunks;
  /** How many had not. */
  reused: number;
}

function outcomesIn<Outcome extends BaseOutcome>(chunks: readonly Chunk[]): Map<number, Outcome> {
  const outcomes = chunks.flatMap((chunk) => {
    try {
      return unpackJson(chunk) as Outcome[];
    } catch {
      return [];
    }
  });
  return new Map(outcomes.map((outcome) => [outcome.game, outcome]));
}

/** A game that failed is left out, since the cause may have been the machine's. */
function chunked(played: readonly BaseOutcome[], edition: Edition): Chunk[] {
  const outcomes = played.filter((outcome) => outcome.edition === edition && outcome.failure === null);
  const [first, last] = [outcomes[0], outcomes.at(-1)];
  return first && last ? [{ first: first.game, last: last.game, ...packJson(outcomes) }] : [];
}

/** In a worker: a `play` for `playPairs` that plays only the games that are not `known`. A damaged chunk is played again. */
export function recalling<Outcome extends BaseOutcome>(
  known: Chunks,
  playGame: (game: number, edition: Edition) => Outcome,
): { play: typeof playGame; recalled: () => Recalled } {
  const [unpacked, played] = [new Map<Edition, Map<number, Outcome>>(), new Array<Outcome>()];
  let reused = 0;
  return {
    play(game, edition) {
      const earlier = memo(unpacked, edition, () => outcomesIn<Outcome>(known[edition])).get(game);
      const outcome = earlier ? { ...earlier, edition } : playGame(game, edition);
      if (earlier) reused++;
      else played.push(outcome);
      return outcome;
    },
    recalled: () => ({ fresh: [chunked(played, 0), chunked(played, 1)], reused }),
  };
}
