import { COLUMNS, DIRECTIONS, type Hex, ROWS } from '../../../engine/core/hex';
import { pointText } from '../../../ui/board/geometry';
import { hexGeometry } from '../../../ui/board/hexGeometry';

export const GEOMETRY = hexGeometry(COLUMNS, ROWS);

export const { centreOf, cornerOf, outlineOf } = GEOMETRY;
export const { width: BOARD_WIDTH, height: BOARD_HEIGHT, cellRadius: HEX_RADIUS } = GEOMETRY;

export function hexPath(hex: Hex, radius = HEX_RADIUS): string {
  return `M${DIRECTIONS.map((_, corner) => pointText(cornerOf(hex, corner, radius))).join('L')}Z`;
}
