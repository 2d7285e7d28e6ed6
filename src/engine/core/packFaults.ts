/** A fault of a rules pack, and the keys that lead from the pack to the value at fault. */
export interface PlacedFault {
  at: (string | number)[];
  message: string;
}

export const placed = (at: PlacedFault['at'], message: string): PlacedFault => ({ at, message });

export function* repeatedIds<L extends string>(
  pack: Record<NoInfer<L>, readonly { id: string }[]>,
  lists: readonly L[],
): Generator<PlacedFault> {
  for (const list of lists) {
    const seen = new Set<string>();
    for (const [place, { id }] of pack[list].entries()) {
      if (seen.has(id)) yield placed([list, place], `The ID "${id}" is used twice in ${list}.`);
      seen.add(id);
    }
  }
}
