import type { Review } from '../../saves/save';
import { grouped } from '../arithmetic';
import type { PinnedNote, SaveSummary } from './summary';
import { isStartOf } from './trail';

/** A match as it is counted: its longest export, with what was written in the others. */
export interface CountedMatch extends Omit<SaveSummary, 'notes'> {
  notes: PinnedNote[];
}

interface Given {
  review: Review;
  /** Of the export that holds it. */
  decisions: number;
}

const answers = ({ ratings, decidingPart }: Review): number => Object.keys(ratings).length + (decidingPart ? 1 : 0);

const timeOf = ({ changedAt }: Review): number => (changedAt ? Date.parse(changedAt) : 0);

const written = ({ notes, reviews }: SaveSummary): number => notes.length + reviews.length;

const fullestFirst = (a: SaveSummary, b: SaveSummary): number =>
  b.trail.length - a.trail.length ||
  written(b) - written(a) ||
  (a.trail.at(-1) ?? 0) - (b.trail.at(-1) ?? 0) ||
  a.file.localeCompare(b.file);

/** A player may export, change or finish a review, and export again. */
function lastReviews(given: readonly Given[]): Review[] {
  const latestFirst = given.toSorted(
    (a, b) => timeOf(b.review) - timeOf(a.review) || b.decisions - a.decisions || answers(b.review) - answers(a.review),
  );
  const byPlayer = grouped(latestFirst, ({ review }) => `${review.game} ${review.side}`);
  return [...byPlayer.values()].flatMap(([last]) => last?.review ?? []);
}

/** Exports of one ID and pack, the fullest first. A game and its reviews go to the first match whose record holds it. */
function matchesFrom(exports: readonly SaveSummary[]): CountedMatch[] {
  const all: { match: CountedMatch; given: Given[] }[] = [];
  const noted = new Set<string>();
  for (const each of exports) {
    const holder = (decisions: number): (typeof all)[number] | undefined =>
      all.find(({ match }) => isStartOf(each.trail.slice(0, decisions), match.trail));
    let own = holder(each.trail.length);
    if (!own) {
      const games = each.games.filter(({ decisions }) => !holder(decisions));
      all.push((own = { match: { ...each, games, notes: [] }, given: [] }));
    }
    for (const review of each.reviews) {
      const game = each.games.find(({ index }) => index === review.game);
      if (game) holder(game.decisions)?.given.push({ review, decisions: each.trail.length });
    }
    for (const { decision, ...note } of each.notes) {
      const key = JSON.stringify([each.trail[decision], note.inner, note.event, note.text]);
      if (!noted.has(key)) own.match.notes.push(note);
      noted.add(key);
    }
  }
  return all.map(({ match, given }) => ({
    ...match,
    notes: match.notes.sort((a, b) => (a.inner ?? 0) - (b.inner ?? 0) || a.event - b.event),
    reviews: lastReviews(given),
  }));
}

/**
 * The matches among the exports of one ID. An export repeats another only if its record is the start of the other's.
 * Two that part ways are two matches, and a game that they finished before parting is counted once.
 */
export const matchesAmong = (exports: readonly SaveSummary[]): CountedMatch[] =>
  [...grouped(exports.toSorted(fullestFirst), ({ pack }) => pack).values()].flatMap(matchesFrom);
