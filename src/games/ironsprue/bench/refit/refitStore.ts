import type { Side } from '../../../../engine/core/sides';
import type { Slot } from '../../../../engine/ironsprue/pack/build';
import { tabStore } from '../../../../store/tabStore';
import type { Terms } from '../../newMatch/start';

/** Where the bench opens for a side, and what the debrief has to say of that part. */
export interface WeakPoint {
  place: number;
  slot: Slot;
  text: string;
}

/** A rematch that waits on the bench. */
export interface Refit {
  terms: Terms;
  /** By side. */
  weakPoints: (WeakPoint | null)[];
  /** By side, the key of the stored roster that it will bring. With none it brings the same again. */
  keys: (string | null)[];
  /** The side whose roster the bench is to open next. */
  wanted: Side | null;
}

export const useRefit = tabStore<{ refit: Refit | null }>('refit', { refit: null });

export const endRefit = (): void => useRefit.setState({ refit: null });
