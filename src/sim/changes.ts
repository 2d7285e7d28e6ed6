import { counted } from '../saves/words';
import { type BatchOf, packNames } from './batch';
import type { Subject } from './standings';
import { type PairedDifference, estimate, pairedDifference, valueOf } from './statistics';
import { keyOf, type Tally } from './tally';

/** One figure under both packs. `low` and `high` are the 95% interval of its `difference`. */
export type ChangeOf<Table extends string = string> = Subject &
  PairedDifference & { table: Table; before: number | null; after: number | null };

/** How the second pack differs from the first. */
export interface ComparisonOf<Change extends ChangeOf = ChangeOf> {
  /** What the second pack changes, a phrase each. */
  edits: string[];
  /** The edits to things that are in no game of the batch. */
  untried: string[];
  verdict: string;
  changes: Change[];
}

/** A ratio to compare, by its `key` in the tally. */
export type Compared<Table extends string> = Subject & { table: Table; key: string };

/** The same `figure` of each subject, from the tally's `field`. */
export const figuresFor = <Table extends string>(
  table: Table,
  [field, figure]: [field: string, figure: string],
  subjects: readonly Subject[],
): Compared<Table>[] => subjects.map(({ id, name }) => ({ table, id, name, key: keyOf(field, figure, id) }));

/** The figures that the tally keeps under the table's own name, from their names by ID. */
export const namedFigures = <Table extends string>(table: Table, names: Record<string, string>): Compared<Table>[] =>
  Object.entries(names).map(([id, name]) => ({ table, id, name, key: keyOf(table, id) }));

/** Leaves out a figure that either pack lacks. One that is not a mean is a fraction of 1. */
export function changesIn<Table extends string>(
  tally: Tally,
  figures: Compared<Table>[],
  isMean: (figure: { table: Table }) => boolean,
): ChangeOf<Table>[] {
  return figures.flatMap(({ key, ...figure }) => {
    const sums = tally.ratios[key];
    const difference = pairedDifference(sums, isMean(figure) ? 'means' : 'shares');
    const [before, after] = [valueOf(estimate(sums, 0)), valueOf(estimate(sums, 1))];
    return difference ? [{ ...figure, before, after, ...difference }] : [];
  });
}

/** One figure can come out level by chance. All of them do only if both packs played the same games. */
export const areSameGames = (changes: readonly ChangeOf[]): boolean =>
  changes.every(({ difference }) => difference === 0);

/** Whether anything moved by more than noise, in words. */
export function changesText(batch: BatchOf, changes: readonly ChangeOf[]): string {
  const [before, after] = packNames(batch);
  if (changes.length === 0) return 'No game has been finished under both packs.';
  if (areSameGames(changes)) return `${after} gave the same figures as ${before}.`;
  const moved = changes.filter(({ noise }) => !noise).length;
  if (moved === 0) return `Every difference between ${before} and ${after} may be only noise.`;
  const byChance = Math.max(1, Math.round(changes.length / 20));
  return `From ${before} to ${after}, ${moved} of ${counted(changes.length, 'figure')} moved by more than noise. Chance alone would mark about ${byChance}.`;
}
