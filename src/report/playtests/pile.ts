import type { Pack } from '../../engine/pack/pack';
import { contentOf } from './packs';
import type { Summary, Verdict } from './summary';

export interface Refused {
  file: string;
  reason: string;
}

export interface Export extends Summary {
  /** The same object for all saves whose rules have the same content. */
  pack: Pack;
}

/** The saves read so far, as summaries. */
export interface Pile {
  /** Every export of each match, by the match's ID. */
  matches: Map<string, Export[]>;
  /** One of each pack, under both its text and its content. */
  packs: Map<string, Pack>;
  refused: Refused[];
}

export const emptyPile = (): Pile => ({ matches: new Map(), packs: new Map(), refused: [] });

function shared({ packs }: Pile, pack: Pack): Pack {
  const text = JSON.stringify(pack);
  const seen = packs.get(text);
  if (seen) return seen;
  const content = contentOf(pack);
  const first = packs.get(content) ?? pack;
  packs.set(content, first).set(text, first);
  return first;
}

export function addToPile(pile: Pile, summary: Summary, pack: Pack): void {
  const exports = pile.matches.get(summary.id) ?? [];
  exports.push({ ...summary, pack: shared(pile, pack) });
  pile.matches.set(summary.id, exports);
}

function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const firsts = new Map<string, T>();
  for (const item of items) if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  return [...firsts.values()];
}

const answers = ({ ratings, decidingPart }: Verdict): number => Object.keys(ratings).length + (decidingPart ? 1 : 0);

const timeOf = ({ changedAt }: Verdict): number => (changedAt ? Date.parse(changedAt) : 0);

const written = ({ notes, reviews }: Export): number => notes.length + reviews.length;

/** A match by its longest export. Each player may have written in a copy of their own, so the others' words are kept. */
export function longestExport(exports: readonly Export[]): Export[] {
  const ranked = exports.toSorted(
    (a, b) => b.decisions - a.decisions || written(b) - written(a) || a.file.localeCompare(b.file),
  );
  const notes = firstOfEach(
    ranked.flatMap((each) => each.notes),
    ({ event, text }) => `${event} ${text}`,
  ).sort((a, b) => a.event - b.event);
  const reviews = firstOfEach(
    // A player may export, change or finish a review, and export again.
    ranked
      .flatMap(({ decisions, reviews }) => reviews.map((review) => ({ decisions, review })))
      .sort(
        (a, b) =>
          timeOf(b.review) - timeOf(a.review) || b.decisions - a.decisions || answers(b.review) - answers(a.review),
      )
      .map(({ review }) => review),
    ({ game, side }) => `${game} ${side}`,
  );
  return ranked.slice(0, 1).map((longest) => ({ ...longest, notes, reviews }));
}
