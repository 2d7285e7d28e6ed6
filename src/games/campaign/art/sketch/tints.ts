export { INK, PAPER } from '../../../../ui/ink/palette';

export const CREAM = '#f6e6c6';
export const PEACH = '#f3c9a0';
export const AIR = '#d9e6e4';
export const OCHRE = '#dfb865';
export const MOSS = '#a3ab6b';
export const PINE = '#4f6b58';
export const WATER = '#86b4ba';
export const STONE = '#d3cab4';
export const STEEL = '#a9b1ba';
export const SLATE = '#667386';
export const SOOT = '#3d4352';
export const BRICK = '#c4704c';
export const WOOD = '#a87b50';
export const EARTH = '#775843';
export const NIGHT = '#2b3559';
/** The campaign's own colour. */
export const ROSE = '#b53d5e';
/** These two give light, so nothing darkens them. */
export const LAMP = '#ffdc6b';
export const FIRE = '#ff9330';
