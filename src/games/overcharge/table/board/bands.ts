import { distance, type Hex } from '../../../../engine/core/hex';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import type { Unit } from '../../../../engine/overcharge/model/unit';

/** The hexes that cost the same AP to get to. */
export interface Band {
  ap: number;
  overcharge: boolean;
  hexes: Hex[];
  /** With all that are cheaper, and those that the unit now fills. */
  within: Hex[];
}

/**
 * Cheapest first. A hex costs what a click on it would: the move that puts the unit's own hex there, or else the cheapest
 * that covers it. Past the AP `left`, a move needs Overcharge.
 */
export function bandsOf(unit: Unit, places: readonly { hex: Hex; ap: number }[], left: number): Band[] {
  const dearestFirst = places.toSorted((a, b) => b.ap - a.ap);
  const covered = dearestFirst.flatMap(({ hex, ap }) => footprintAt(unit, hex).map((each) => [each, ap] as const));
  const costs = [...new Map([...covered, ...dearestFirst.map(({ hex, ap }) => [hex, ap] as const)])];
  const where = (fits: (ap: number) => boolean): Hex[] => costs.flatMap(([hex, ap]) => (fits(ap) ? [hex] : []));
  return [...new Set(costs.map(([, ap]) => ap))]
    .sort((a, b) => a - b)
    .map((ap) => ({
      ap,
      overcharge: ap > left,
      hexes: where((each) => each === ap),
      within: [...new Set([...where((each) => each <= ap), ...footprintAt(unit, unit.hex)])],
    }));
}

/** Where a band's price is written: on its free hex that is nearest to a place, and so in line with the others'. */
export const labelHex = ({ hexes }: Band, toward: Hex, isFree: (hex: Hex) => boolean): Hex | undefined =>
  hexes.filter(isFree).sort((a, b) => distance(a, toward) - distance(b, toward))[0];
