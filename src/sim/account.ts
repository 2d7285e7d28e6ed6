import type { Types } from '../engine/core/rules';

/** A share is a fraction of 1. `low` and `high` are its 95% interval. Two runs are compared by `id`. */
export interface AccountFigure {
  id: string;
  name: string;
  kind: 'share' | 'mean';
  value: number | null;
  low: number | null;
  high: number | null;
}

/** A run in words and plain figures, which any later version can show without understanding its findings. */
export interface Account {
  /** One line, such as "The strongest roster against the kits". */
  asked: string;
  seed: string;
  /** The question's packs, and then any that the run found. The last is the one that the run is about. */
  packs: Types['pack'][];
  /** The answer so far, in one line. */
  headline: string;
  /** The whole answer, as its command prints it. */
  text: string;
  figures: AccountFigure[];
  /** The whole file of a roster that the run found. */
  roster?: string;
}
