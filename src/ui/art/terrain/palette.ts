export const INK = '#1d2330';
export const PAPER = '#f4f0e4';

/** Ground deepens as it rises. The first steps are the widest, since most maps stop at level 3. */
const GROUND = [
  '#f4f0e4',
  '#e8dfc3',
  '#d9c9a0',
  '#c6b07f',
  '#b79f70',
  '#ab9266',
  '#a0875e',
  '#967d57',
  '#8d7451',
  '#846c4c',
];

export const groundTint = (level: number): string => GROUND[Math.min(level, GROUND.length - 1)] ?? PAPER;

export const CLIFF = { lit: '#b5a37b', shaded: '#8c7b58' };
export const WATER = { fill: '#bdd8d6', shallows: '#d9e9e2', line: '#4f8489' };
/** Ash and sulphur, well away from either team's colour. */
export const SLAG = { fill: '#b3a3ab', crust: '#7d6c78', melt: '#f3e08e', line: '#4a3f4b' };
export const FOLIAGE = { floor: '#7f9f5c', shaded: '#86a56c', lit: '#b1c790', line: '#33492f' };
export const HIGH_WALL = { top: '#6d7482', lit: '#474e5d', shaded: '#2f3543', line: '#aab0ba' };
export const LOW_WALL = { top: '#e4e5e2', side: '#8b909a' };
