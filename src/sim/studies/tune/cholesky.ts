/** The rows of a lower triangle. */
export type Triangle = number[][];

export function dot(one: readonly number[], other: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < one.length && at < other.length; at++) total += (one[at] ?? 0) * (other[at] ?? 0);
  return total;
}

/** The `x` for which `lower × x` is `values`. */
export function solveLower(lower: Triangle, values: readonly number[]): number[] {
  const solved: number[] = [];
  for (const [at, row] of lower.entries()) solved.push(((values[at] ?? 0) - dot(row, solved)) / (row[at] ?? 1));
  return solved;
}

/** The `L` for which `L × Lᵀ` is a positive definite matrix, which has a row and a column for each of the items. */
export function cholesky<T>(items: readonly T[], entry: (row: T, column: T) => number): Triangle {
  const lower: Triangle = [];
  for (const [at, item] of items.entries()) {
    const earlier = items.slice(0, at).map((other) => entry(item, other));
    const row = solveLower(lower, earlier);
    lower.push([...row, Math.sqrt(Math.max(Number.EPSILON, entry(item, item) - dot(row, row)))]);
  }
  return lower;
}
