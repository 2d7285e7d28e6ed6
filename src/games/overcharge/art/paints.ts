import { INK, mix, PAINTED, type Palette } from '../../../ui/ink/palette';

/** The box's own colours: lilac trim, and a violet glow. */
export const TRIM = '#e9e0f4';
export const LIT: Palette = { ...PAINTED, glow: '#c08bff' };

/** Nobody is in the cab. */
export const VACANT: Palette = {
  ...LIT,
  team: mix('var(--livery-team)', 38, '#d9d9dc'),
  deep: mix('var(--livery-team)', 34, '#9a9ca3'),
  glass: '#41464f',
};

/** The lights are out. */
export const UNLIT: Palette = {
  ...LIT,
  team: mix('var(--livery-team)', 45, '#3c414d'),
  deep: mix('var(--livery-team)', 35, INK),
  trim: '#9a97a8',
  steel: '#9aa0aa',
  warn: '#9c8a4d',
  glass: '#74838f',
  glow: '#41464f',
  fire: '#41464f',
};

export const GLOWING: Palette = { ...LIT, glow: '#ffdf5e', trim: '#ffd9a0', steel: '#ffc978', iron: '#e8891c' };
