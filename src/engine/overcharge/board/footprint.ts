import { ALL_HEXES, type Axial, DIRECTIONS, type Hex, OFF_BOARD, shifted } from '../../core/hex';
import { memo } from '../../core/memo';

/** As much of a unit as decides which hexes it fills. An even Size that is `flipped` is turned half way round. */
export interface Shape {
  spec: { size: number };
  flipped: boolean;
}

const ORIGIN: Axial = { q: 0, r: 0 };

/** O6. One hex or a triangle of three, with a ring around it for Sizes 3 and 4. The unit's own hex comes first. */
function offsetsOf(size: number, flipped: boolean): Axial[] {
  const core = size >= 2 && size % 2 === 0 ? [ORIGIN, ...DIRECTIONS.slice(0, 2)] : [ORIGIN];
  const ring = size >= 3 ? core.flatMap(({ q, r }) => DIRECTIONS.map((by) => ({ q: q + by.q, r: r + by.r }))) : [];
  const distinct = new Map([...core, ...ring].map((offset) => [`${offset.q},${offset.r}`, offset]));
  return [...distinct.values()].map(({ q, r }) => (flipped ? { q: -q, r: -r } : { q, r }));
}

const tables = new Map<number, readonly (readonly Hex[])[]>();

/** The hexes that a shape fills, by the hex that it is on. Any of them may be `OFF_BOARD`. */
export function footprints({ spec: { size }, flipped }: Shape): readonly (readonly Hex[])[] {
  const key = 2 * size + Number(flipped);
  return (
    tables.get(key) ??
    memo(tables, key, () => {
      const offsets = offsetsOf(size, flipped);
      return ALL_HEXES.map((hex) => offsets.map((by) => shifted(hex, by)));
    })
  );
}

const NOWHERE = [OFF_BOARD];

export const footprintAt = (shape: Shape, hex: Hex): readonly Hex[] => footprints(shape)[hex] ?? NOWHERE;

export const footprintOf = (unit: Shape & { hex: Hex }): readonly Hex[] => footprintAt(unit, unit.hex);
