import type { AccountFigure } from './account';

/** One figure in two runs. */
export interface FigurePair {
  first: AccountFigure;
  second: AccountFigure;
  /** The second less the first. */
  difference: number;
  /** The difference over its 95% margin, so that above 1 it is more than noise. Null without both intervals. */
  clearness: number | null;
}

/**
 * The margin joins the two intervals' facing halves (Newcombe's method), and takes the runs to be independent. Runs on
 * one seed share luck, which a comparison of packs cancels and this does not.
 */
function clearnessOf(lower: AccountFigure, higher: AccountFigure, gap: number): number | null {
  if (lower.value === null || lower.high === null || higher.value === null || higher.low === null) return null;
  return gap === 0 ? 0 : gap / Math.hypot(lower.high - lower.value, higher.value - higher.low);
}

/** The figures that both runs have a value for, the clearest difference first. */
export function pairFigures(firsts: readonly AccountFigure[], seconds: readonly AccountFigure[]): FigurePair[] {
  const byId = new Map(seconds.map((figure) => [figure.id, figure]));
  const pairs = firsts.flatMap((first) => {
    const second = byId.get(first.id);
    if (first.value === null || !second || second.value === null || second.kind !== first.kind) return [];
    const difference = second.value - first.value;
    const [lower, higher] = difference < 0 ? [second, first] : [first, second];
    return { first, second, difference, clearness: clearnessOf(lower, higher, Math.abs(difference)) };
  });
  return pairs.sort((one, other) => (other.clearness ?? 0) - (one.clearness ?? 0) || 0);
}
