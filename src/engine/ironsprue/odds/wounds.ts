import { sum } from '../../core/sum';
import type { Mech } from '../model/state';
import { byLocation, LOCATIONS } from '../pack/build';

/** All that the odds need to know of a mech under fire. */
export type Body = Pick<Mech, 'durability' | 'criticals'>;

/**
 * Nine cells for each mech at risk: its six Durabilities from the Core on, a bit for each part with a critical effect,
 * whether this attack has scored a critical hit on it, and any Heat from hits that is being followed. A mech is known by
 * `body`, its first cell.
 */
export type Wounds = number[];
export const CELLS = 9;
export const LEGS = LOCATIONS.indexOf('legs');
const BACK = LOCATIONS.indexOf('back');
export const EFFECTS = 6;
export const CRITICAL_HIT = 7;
export const HEAT = 8;

/** The most that a cell can hold and still be told apart by `keyOf`. */
export const MOST_DURABILITY = 0xffff;

export const cell = (values: readonly number[], index: number): number => values[index] ?? 0;

export const keyOf = (wounds: Wounds): string => String.fromCharCode(...wounds);

export function woundsOf(bodies: readonly Body[]): Wounds {
  return bodies.flatMap(({ durability, criticals }) => [
    ...LOCATIONS.map((part) => durability[part]),
    sum(criticals.map((part) => 1 << LOCATIONS.indexOf(part))),
    0,
    0,
  ]);
}

export const bodyIn = (wounds: Wounds, body: number): Body => ({
  durability: byLocation((part) => cell(wounds, body + LOCATIONS.indexOf(part))),
  criticals: LOCATIONS.filter((_, index) => (cell(wounds, body + EFFECTS) >> index) & 1),
});

/** The same for all wounds that no rule can tell apart before the next hit: only what is whole counts, not how nearly. */
export const outlineOf = (wounds: Wounds): string =>
  keyOf(wounds.map((value, index) => (index % CELLS < EFFECTS ? Math.sign(value) : value)));

export function hullIn(wounds: Wounds, body: number): number {
  let hull = 0;
  for (let index = body; index < body + EFFECTS; index++) hull += cell(wounds, index);
  return hull;
}

/** F6 to F8. The wounds after a blow to the part in cell `body + part`. */
export function wounded(before: Wounds, body: number, part: number, amount: number, critical: boolean): Wounds {
  const wounds = before.slice();
  const left = cell(wounds, body + part) - amount;
  wounds[body + part] = Math.max(0, left);
  if (left < 0) wounds[body] = Math.max(0, cell(wounds, body) + left);
  if (critical) wounds[body + CRITICAL_HIT] = 1;
  if (left <= 0) wounds[body + EFFECTS] = cell(wounds, body + EFFECTS) & ~(1 << part);
  else if (critical) wounds[body + EFFECTS] = cell(wounds, body + EFFECTS) | (1 << part);
  return wounds;
}

/**
 * Puts back to `start` the cells of mechs that nothing more can touch, so that branches merge. Of those that are
 * `involved` in a later volley it keeps what can bear on it: a death, or else a Back that has stopped working.
 */
export function forgetting(
  start: Wounds,
  wounds: Wounds,
  bodies: readonly number[],
  involved: readonly number[] = [],
): Wounds {
  if (bodies.length === 0) return wounds;
  const left = wounds.slice();
  for (const body of bodies) {
    for (let index = body; index < body + CELLS; index++) left[index] = cell(start, index);
    if (!involved.includes(body)) continue;
    if (cell(wounds, body) === 0) left[body] = 0;
    else if (cell(wounds, body + BACK) === 0 || (cell(wounds, body + EFFECTS) >> BACK) & 1) left[body + BACK] = 0;
  }
  return left;
}
