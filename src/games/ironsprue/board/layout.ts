import { WHOLE_BOARD } from '../../../ui/board/terrain/hexes';

export { centreOf, HEX_RADIUS, hexPath, outlineOf } from '../../../ui/board/terrain/hexes';

export const GEOMETRY = WHOLE_BOARD;
export const { width: BOARD_WIDTH, height: BOARD_HEIGHT } = GEOMETRY;
