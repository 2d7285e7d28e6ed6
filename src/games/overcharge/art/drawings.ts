import { ENEMIES } from './machines/enemies';
import { FRAMES } from './machines/frames';
import { INFANTRY } from './machines/people';
import { DIRECTIVES, SYSTEMS } from './machines/systems';
import { WEAPONS } from './machines/weapons';

/** What an item's `drawing` may name. */
export const FRAME_DRAWINGS = Object.keys(FRAMES);
export const ENEMY_DRAWINGS = Object.keys({ ...ENEMIES, ...INFANTRY });
export const WEAPON_DRAWINGS = Object.keys(WEAPONS);
export const SYSTEM_DRAWINGS = Object.keys(SYSTEMS);
export const DIRECTIVE_DRAWINGS = Object.keys(DIRECTIVES);
