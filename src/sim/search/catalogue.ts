import type { Dice } from '../../engine/core/dice';
import { insist } from '../../engine/core/inconsistency';
import { shuffled } from '../choose';
import type { Subject } from '../standings';

/** One choice that is made for each unit of a roster. */
export interface Slot {
  key: string;
  /** Such as "Arms". An item is worth the same in any slot of one kind. */
  kind: string;
  items: readonly Subject[];
  mayBeEmpty: boolean;
  /** Whether the rest of a unit is built around it, as around a weapon. A random unit chooses it first. */
  leads?: boolean;
  /** The key of a slot that is always chosen just before it, as a weapon is before its load. */
  follows?: string;
}

/** A mech or a crew, as the ID in each slot by its key. A slot that is left out has not been chosen yet. */
export type Unit = Readonly<Partial<Record<string, string | null>>>;

/** All that can be chosen for a roster under one pack. Shared code builds rosters from this, and knows no item. */
export interface Catalogue<Roster = unknown> {
  /** How many units a roster has. */
  size: number;
  slots: readonly Slot[];
  /** Whether some legal roster has these finished `others`, and a unit with these choices. It must be exact. */
  canFinish(unit: Unit, others: readonly Unit[]): boolean;
  rosterOf(name: string, units: readonly Unit[]): Roster;
  /** Of a legal roster. */
  unitsOf(roster: Roster): Unit[];
}

export const optionsOf = ({ items, mayBeEmpty }: Slot): (string | null)[] => [
  ...items.map(({ id }) => id),
  ...(mayBeEmpty ? [null] : []),
];

/** Slots for a list of up to so many items, such as a mech's weapons. */
export const listSlots = (kind: string, length: number, items: readonly Subject[], leads = false): Slot[] =>
  Array.from({ length: items.length > 0 ? length : 0 }, (_, at) => ({
    key: `${kind} ${at}`,
    kind,
    items,
    mayBeEmpty: true,
    leads,
  }));

export const listIn = (unit: Unit, slots: readonly Slot[]): string[] => slots.flatMap(({ key }) => unit[key] ?? []);

export const listChoices = (slots: readonly Slot[], ids: readonly string[]): Unit =>
  Object.fromEntries(slots.map(({ key }, at) => [key, ids[at] ?? null]));

/** At random, but for those that lead or follow. */
function inAnyOrder({ slots }: Catalogue, dice: Dice): Slot[] {
  const free = slots.filter(({ leads, follows }) => !leads && follows === undefined);
  return [...slots.filter(({ leads }) => leads), ...shuffled(free, dice)].flatMap((slot) => [
    slot,
    ...slots.filter(({ follows }) => follows === slot.key),
  ]);
}

/**
 * A legal unit to go with `others`. It has as many of the first `wishes` as it can, then of the second, and so on. Each
 * slot that is left takes any option that still fits, all being as likely. No draw is ever thrown away, so it is as
 * quick for a pack with one legal unit as for any other.
 */
export function buildUnit(catalogue: Catalogue, others: readonly Unit[], dice: Dice, ...wishes: Unit[]): Unit {
  const order = inAnyOrder(catalogue, dice);
  const unit: Partial<Record<string, string | null>> = {};
  const take = ({ key }: Slot, id: string | null | undefined): boolean => {
    unit[key] = id;
    const fits = id !== undefined && catalogue.canFinish(unit, others);
    if (!fits) unit[key] = undefined;
    return fits;
  };
  const open = (): Slot[] => order.filter(({ key }) => unit[key] === undefined);
  for (const wish of wishes) for (const slot of open()) take(slot, wish[slot.key]);
  for (const slot of open()) {
    // Every option is shuffled, whether it fits or not, so that two packs draw alike wherever both allow it.
    const isFilled = shuffled(optionsOf(slot), dice).some((id) => take(slot, id));
    insist(isFilled, `there is no legal choice of ${slot.kind}`);
  }
  return unit;
}

/** A legal roster's units, each built with the wishes that follow from those before it. */
export function buildUnits(
  catalogue: Catalogue,
  dice: Dice,
  wishesAfter: (earlier: readonly Unit[]) => Unit[],
): Unit[] {
  const units: Unit[] = [];
  while (units.length < catalogue.size) units.push(buildUnit(catalogue, units, dice, ...wishesAfter(units)));
  return units;
}
