import type { Soil } from '../../../../ui/board/terrain/hexes';

export const INK = '#1d2330';

/** Ground deepens as it rises. The first steps are the widest, since most maps stop at level 3. */
const GROUND = [
  '#f1ecdd',
  '#e5dbbd',
  '#d6c59b',
  '#c3ac7b',
  '#b79f70',
  '#ab9266',
  '#a0875e',
  '#967d57',
  '#8d7451',
  '#846c4c',
] as const;

export const SOIL: Soil = { tint: (level) => GROUND[level] ?? GROUND[0], lit: '#b5a37b', shaded: '#8c7b58' };
export const WATER = { fill: '#bdd8d6', shallows: '#d9e9e2', line: '#4f8489' };
/** Ash and sulphur, well away from either team's colour. */
export const SLAG = { fill: '#a4949b', crust: '#6f606a', melt: '#f5e08a', line: '#4a3f4b' };
export const FOLIAGE = { floor: '#7f9f5c', shaded: '#86a56c', lit: '#b1c790', line: '#33492f' };
export const HIGH_WALL = { top: '#7b7e84', lit: '#51545d', shaded: '#363a44', line: '#b9bbbd' };
export const LOW_WALL = { top: '#e4e5e2', side: '#8b909a' };
