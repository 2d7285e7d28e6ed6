import type { z } from 'zod';
import type { PackSheets } from '../sheets/columns';
import type { PackChange } from './changes';
import type { PackNames } from './names';
import type { BasePack, FieldPath } from './values';

/** A fault or a piece of advice, and the value that it concerns. */
export interface PackRemark {
  at: FieldPath;
  message: string;
}

/** A game's pack, described for the command line and the workshop. */
export interface PackFormat<P extends BasePack = BasePack> {
  schema: z.ZodType<P>;
  standard: P;
  sheets: PackSheets;
  names: PackNames<P>;
  /** What makes a game impossible by a pack of the right shape. Every field asks, so the answer should be memoised. */
  faults(pack: P): PackRemark[];
  /** All that is less than a fault, likewise. */
  advice(pack: P): PackRemark[];
  changes(before: P, after: P): PackChange[];
}
