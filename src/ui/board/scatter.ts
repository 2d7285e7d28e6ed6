import type { Cell } from './geometry';

/** A number from 0 up to 1 that is always the same for a cell and a salt, so that a map is drawn the same each time. */
export function scatter(cell: Cell, salt: number): number {
  const mixed = Math.imul(cell * 131 + salt * 7919 + 17, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
