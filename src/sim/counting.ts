import { sum } from '../engine/core/sum';
import { type Counter, keyOf } from './tally';
import type { WeaponUse } from './weapons';

export function addTo<K extends string>(counts: Partial<Record<K, number>>, key: K, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** The record of a weapon among a mech's, which is added if it is new. */
export function entryFor(uses: WeaponUse[], id: string): WeaponUse {
  const use = uses.find((each) => each.id === id) ?? { id, uses: 0, damage: 0, kills: 0 };
  if (!uses.includes(use)) uses.push(use);
  return use;
}

/** Counts a win or a loss that is not the whole game's. */
export function countContest({ add }: Counter, table: string, id: string, won: boolean): void {
  for (const figure of ['won', 'decided']) add(keyOf(table, figure, id), won);
}

/** Counts each key's share of all the counts. */
export function countShares<K extends string>(
  { add }: Counter,
  table: string,
  keys: readonly K[],
  counts: Partial<Record<K, number>>,
): void {
  const all = sum(keys.map((key) => counts[key] ?? 0));
  for (const key of keys) add(keyOf(table, key), counts[key] ?? 0, all);
}
