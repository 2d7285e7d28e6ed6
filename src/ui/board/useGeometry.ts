import { createContext, use } from 'react';
import type { Geometry } from './geometry';

export const GeometryContext = createContext<Geometry | null>(null);

/** The geometry of the `Board` that a component is drawn on. */
export function useGeometry(): Geometry {
  const geometry = use(GeometryContext);
  if (!geometry) throw new Error('This can only be drawn on a Board.');
  return geometry;
}

export const ZoomContext = createContext(1);

/** The scale at which that board last came to rest. */
export const useZoom = (): number => use(ZoomContext);
