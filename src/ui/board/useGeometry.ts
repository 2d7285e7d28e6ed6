import { createContext, use } from 'react';
import type { BoardView } from './framing';
import type { Geometry } from './geometry';

export const GeometryContext = createContext<Geometry | null>(null);

/** The geometry of the `Board` that a component is drawn on. */
export function useGeometry(): Geometry {
  const geometry = use(GeometryContext);
  if (!geometry) throw new Error('This can only be drawn on a Board.');
  return geometry;
}

export const ViewContext = createContext<BoardView>({ transform: { x: 0, y: 0, k: 1 }, width: 0, height: 0 });

/** Where that board last came to rest. */
export const useBoardView = (): BoardView => use(ViewContext);
