import type { Cell } from './geometry';

export interface Landmark {
  cell: Cell;
  name: string;
  facts: string;
}

/** Places that one key takes the cursor round. `none` is said if there are none. */
export interface LandmarkList {
  title: string;
  none: string;
  marks: Landmark[];
}

/** How a game's keyboard cursor finds its way. Nothing is asked until a key is pressed. */
export interface Bearings {
  /** Where the cursor starts. */
  home(): Cell;
  lists(): Record<'t' | 'h' | 'd', LandmarkList>;
  /** Where a cell lies from home, in words. */
  bearingOf(cell: Cell): string;
  /** The nearest cell that may be picked. */
  nearestPick(from: Cell): Cell | undefined;
}

/** The cell after this one among some, round and round, or else the first. */
export const nextOf = (cells: readonly Cell[], cell: Cell | null): Cell | undefined =>
  cells[(cells.findIndex((each) => each === cell) + 1) % cells.length];
