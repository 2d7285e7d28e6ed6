import type { Soil } from '../../../../ui/board/terrain/hexes';

/** Poured concrete, which deepens towards slate as it rises. */
const GROUND = [
  '#eceaee',
  '#dad5e4',
  '#c6bed8',
  '#b1a7c9',
  '#a398be',
  '#978bb3',
  '#8d81a9',
  '#84789f',
  '#7c7096',
  '#75698e',
] as const;

export const SOIL: Soil = { tint: (level) => GROUND[level] ?? GROUND[0], lit: '#958aab', shaded: '#6c6184' };

export const BRICK = { top: '#ecd2a4', lit: '#c9a56e', shaded: '#a07f4f' };
export const ARMOUR = { top: '#566070', lit: '#3d4453', shaded: '#2a2f3b', line: '#aab3c0' };
export const RUBBLE = { floor: '#b5a88f', stone: '#f1ece0', line: '#5d5545' };
export const TILES = { floor: '#fbf5dc', check: '#eadfb4', line: '#8a7b45' };
export const EXIT = { floor: '#b9e2c0', line: '#216b3c' };
