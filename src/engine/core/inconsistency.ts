/** A game names something that it does not hold. In events read from a file this is the file's fault; in play, a bug. */
export class Inconsistency extends RangeError {}

/** For what the rules have already made sure of. A miss means that the events do not tell a whole game. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Inconsistency(`there is no ${what}`);
  return value;
}

export function insist(holds: boolean, otherwise: string): void {
  if (!holds) throw new Inconsistency(otherwise);
}
