/** A game names something that it does not hold. In events read from a file this is the file's fault; in play, a bug. */
export class Inconsistency extends RangeError {}
