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

/** Below a map's usual level it is bare, grey earth. */
const SUNKEN = ['#d8d5d2', '#c7c3be', '#b5b0aa'] as const;

/** The level that most of a map is at is the palest, so that tokens read well on it. */
export const soilAround = (usual: number): Soil => ({
  tint: (level) => (level < usual ? (SUNKEN[usual - level - 1] ?? SUNKEN[2]) : (GROUND[level - usual] ?? GROUND[0])),
  lit: '#958aab',
  shaded: '#6c6184',
});

export const BRICK = { top: '#ecd2a4', lit: '#c9a56e', shaded: '#a07f4f' };
export const ARMOUR = { top: '#566070', lit: '#3d4453', shaded: '#2a2f3b', line: '#aab3c0' };
export const RUBBLE = { floor: '#b5a88f', stone: '#f1ece0', line: '#5d5545' };
export const TILES = { floor: '#fbf5dc', check: '#eadfb4', line: '#8a7b45' };
export const EXIT = { floor: '#b9e2c0', line: '#216b3c' };
