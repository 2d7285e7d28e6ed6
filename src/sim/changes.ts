import { withoutAims } from '../engine/core/aims';
import type { PackChange } from '../saves/packs/changes';
import type { PackFormat } from '../saves/packs/format';
import type { BasePack } from '../saves/packs/values';
import { counted, firstFew } from '../saves/words';
import { type BatchOf, packNames } from './batch';
import type { Figure, FigureKind } from './figures';
import type { Subject } from './standings';
import { type PairedDifference, estimate, pairedDifference, valueOf } from './statistics';
import type { Tally } from './tally';

const MOST_EDITS = 8;

/** One figure under both packs. `low` and `high` are the 95% interval of its `difference`. */
export type Change = Subject &
  PairedDifference & {
    /** Its group, within which it has its `id` and `name`. */
    table: string;
    /** Its whole ID and name. */
    figure: string;
    title: string;
    kind: FigureKind;
    minor: boolean;
    before: number | null;
    after: number | null;
  };

/** What the second pack changes in the rules, and which of that is in no game of the batch. */
export interface Edits {
  all: PackChange[];
  isTried: (edit: PackChange) => boolean;
}

/** How the second pack differs from the first. */
export interface Comparison {
  /** What the second pack changes, a phrase each. */
  edits: string[];
  /** The edits to things that are in no game of the batch. */
  untried: string[];
  verdict: string;
  changes: Change[];
}

/** The changes that can alter a game, as those to aims cannot. */
export const ruleChanges = <P extends BasePack>(
  format: Pick<PackFormat<P>, 'changes'>,
  before: P,
  after: P,
): PackChange[] => format.changes(withoutAims(before), withoutAims(after));

/** Leaves out a figure that either pack lacks. */
export function changesIn(tally: Tally, figures: readonly Figure[]): Change[] {
  return figures.flatMap(({ id, group, member, name, label, kind, minor, ...figure }) => {
    const sums = figure.sums(tally);
    const difference = pairedDifference(sums, kind === 'mean' ? 'means' : 'shares');
    const [before, after] = [valueOf(estimate(sums, 0)), valueOf(estimate(sums, 1))];
    const subject = { table: group, id: member, name: label, figure: id, title: name, kind, minor };
    return difference ? [{ ...subject, before, after, ...difference }] : [];
  });
}

/** What never happened under either pack would only pad a table. */
export const hasHappened = ({ before, after }: Change): boolean => Boolean(before) || Boolean(after);

/** One figure can come out level by chance. All of them do only if both packs played the same games. */
export const areSameGames = (changes: readonly Change[]): boolean =>
  changes.every(({ difference }) => difference === 0);

/** Whether anything moved by more than noise, in words. */
function changesText(batch: BatchOf, changes: readonly Change[]): string {
  const [before, after] = packNames(batch);
  if (changes.length === 0) return 'No game has been finished under both packs.';
  if (areSameGames(changes)) return `${after} gave the same figures as ${before}.`;
  const moved = changes.filter(({ noise }) => !noise).length;
  if (moved === 0) return `Every difference between ${before} and ${after} may be only noise.`;
  const byChance = Math.max(1, Math.round(changes.length / 20));
  return `From ${before} to ${after}, ${moved} of ${counted(changes.length, 'figure')} moved by more than noise. Chance alone would mark about ${byChance}.`;
}

export function comparisonOf(batch: BatchOf, changes: Change[], { all, isTried }: Edits): Comparison {
  return {
    edits: firstFew(
      all.map(({ text }) => text),
      MOST_EDITS,
    ),
    untried: all.filter((edit) => !isTried(edit)).map(({ text }) => text),
    verdict: changesText(batch, changes.filter(hasHappened)),
    changes,
  };
}

function changeValueText({ kind, table, before }: Change, value: number): string {
  if (kind === 'share') return (value * 100).toFixed(1);
  const size = before ?? 0;
  return value.toFixed(size >= 100 ? 0 : table === 'perGame' && size < 20 ? 2 : 1);
}

/** A change's figure under one of its packs. */
export const sideText = (change: Change, side: 'before' | 'after'): string => {
  const value = change[side];
  return value === null ? '–' : `${changeValueText(change, value)}${change.kind === 'share' ? '%' : ''}`;
};

/** A difference between two shares is in points. One that rounds to nothing keeps its sign, which decides a reading. */
export const gapText = (change: Change, gap: number): string =>
  gap === 0 ? '0' : `${gap > 0 ? '+' : '−'}${changeValueText(change, Math.abs(gap))}`;

export const moveText = (change: Change): string =>
  `${change.difference > 0 ? 'up' : 'down'} from ${sideText(change, 'before')} to ${sideText(change, 'after')}`;
