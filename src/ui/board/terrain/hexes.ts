import { COLUMNS, DIRECTIONS, type Hex, ROWS } from '../../../engine/core/hex';
import { pointText } from '../geometry';
import { hexGeometry } from '../hexGeometry';

/** The largest map. A smaller one is its top left corner, so a hex lies in the same place on every map. */
export const WHOLE_BOARD = hexGeometry(COLUMNS, ROWS);

export const { centreOf, cornerOf, outlineOf, cellRadius: HEX_RADIUS } = WHOLE_BOARD;

export function hexPath(hex: Hex, radius = HEX_RADIUS): string {
  return `M${DIRECTIONS.map((_, corner) => pointText(cornerOf(hex, corner, radius))).join('L')}Z`;
}

/** A map's hexes and their levels. */
export interface Land {
  hexes: readonly Hex[];
  has: (hex: Hex) => boolean;
  levelOf: (hex: Hex) => number;
}

/** The colours of a game's ground, and of the faces of its cliffs. */
export interface Soil {
  tint: (level: number) => string;
  lit: string;
  shaded: string;
}
