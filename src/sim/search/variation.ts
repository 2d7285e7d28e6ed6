import { anyOf, type Dice } from '../../engine/core/dice';
import { sum } from '../../engine/core/sum';
import { howMany } from '../arithmetic';
import { oneIn, shuffled } from '../choose';
import { buildUnit, buildUnits, type Catalogue, optionsOf, type Slot, type Unit } from './catalogue';
import type { Scorer } from './model';

/** An item, in whichever slots of its kind. */
export interface Item {
  kind: string;
  id: string;
}

const placeAmong = (units: readonly Unit[], dice: Dice): number => dice.roll(units.length, 'choice') - 1;

/** A unit with some choices made, and as little else changed as the rules allow. */
function refitted(catalogue: Catalogue, unit: Unit, wish: Unit, others: readonly Unit[], dice: Dice): Unit {
  const plain = { ...unit, ...wish };
  return catalogue.canFinish(plain, others) ? plain : buildUnit(catalogue, others, dice, wish, unit);
}

export const copiesOf = ({ slots }: Catalogue, units: readonly Unit[], { kind, id }: Item): number =>
  sum(slots.map((slot) => (slot.kind === kind ? howMany(units, (unit) => unit[slot.key] === id) : 0)));

function withOneRefitted(catalogue: Catalogue, units: readonly Unit[], wish: Unit, dice: Dice): Unit[] {
  const place = placeAmong(units, dice);
  return units.map((unit, at) => (at === place ? refitted(catalogue, unit, wish, units.toSpliced(at, 1), dice) : unit));
}

function withAllRefitted(catalogue: Catalogue, units: readonly Unit[], wish: Unit, dice: Dice): Unit[] {
  const done: Unit[] = [];
  for (const unit of units) done.push(refitted(catalogue, unit, wish, done, dice));
  return done;
}

/** Any option, for one slot or for several of a kind: a second copy may be worth much more than a first. */
function anyWish({ slots }: Catalogue, dice: Dice): Unit {
  const { kind } = anyOf(slots, dice);
  const ofKind = shuffled(
    slots.filter((slot) => slot.kind === kind),
    dice,
  );
  const count = ofKind.length === 1 || oneIn(2, dice) ? 1 : 1 + dice.roll(ofKind.length - 1, 'choice');
  const [id] = shuffled(ofKind.slice(0, 1).flatMap(optionsOf), dice);
  return Object.fromEntries(ofKind.slice(0, count).map(({ key }) => [key, id]));
}

/** One random unit, copied as nearly as the rules allow. Its strength shows in a few games, as a mixed roster's does not. */
export function randomCopies(catalogue: Catalogue, dice: Dice): Unit[] {
  const drawn = buildUnit(catalogue, [], dice);
  const firsts = new Map(catalogue.slots.toReversed().map(({ kind, key }) => [kind, drawn[key]]));
  const doubled = new Map([...firsts].filter(() => oneIn(3, dice)));
  const twins = Object.fromEntries(catalogue.slots.map(({ kind, key }) => [key, doubled.get(kind)]));
  const model = buildUnit(catalogue, [], dice, twins, drawn);
  return buildUnits(catalogue, dice, () => [model]);
}

/** The roster with an item in each unit, as far as it fits: once, or half the time in every slot that takes it. */
export function builtAround(catalogue: Catalogue, units: readonly Unit[], { kind, id }: Item, dice: Dice): Unit[] {
  const slots = catalogue.slots.filter((slot) => slot.kind === kind);
  const filled = oneIn(2, dice) ? slots : [anyOf(slots, dice)];
  return withAllRefitted(catalogue, units, Object.fromEntries(filled.map(({ key }) => [key, id])), dice);
}

/** How many of a slot's best-looking options are tried in a whole roster, where other choices may have to give way. */
const SHORTLIST = 3;

/**
 * The roster with the option for a slot that scores best, if that is legal and scores more than it does now. It is put
 * in one unit or in all, and in that slot or in all of its kind.
 */
export function improved(
  catalogue: Catalogue,
  units: readonly Unit[],
  slot: Slot,
  score: Scorer,
  dice: Dice,
): readonly Unit[] {
  const [place, isAlone] = [placeAmong(units, dice), oneIn(3, dice)];
  const [unit = {}, others] = [units[place], units.toSpliced(place, 1)];
  const filled = oneIn(2, dice) ? [slot] : catalogue.slots.filter(({ kind }) => kind === slot.kind);
  const now = score([unit]);
  const shortlist = optionsOf(slot)
    .map((id) => Object.fromEntries(filled.map(({ key }) => [key, id])))
    .filter((wish) => !(isAlone || slot.follows) || catalogue.canFinish({ ...unit, ...wish }, others))
    .map((wish) => ({ wish, gain: score([{ ...unit, ...wish }]) - now }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, SHORTLIST);
  for (const { wish } of shortlist) {
    const next = isAlone ? units.with(place, { ...unit, ...wish }) : withAllRefitted(catalogue, units, wish, dice);
    if (score(next) > score(units)) return next;
  }
  return units;
}

/** A legal roster that is one step from `units`: with a new choice, or with something of another roster's. */
export function varied(catalogue: Catalogue, units: readonly Unit[], mate: readonly Unit[], dice: Dice): Unit[] {
  const refit = oneIn(3, dice) ? withOneRefitted : withAllRefitted;
  if (!oneIn(5, dice)) return refit(catalogue, units, anyWish(catalogue, dice), dice);
  const donor = anyOf(oneIn(2, dice) ? mate : units, dice);
  const kinds = new Set([...new Set(catalogue.slots.map(({ kind }) => kind))].filter(() => !oneIn(3, dice)));
  const taken = catalogue.slots.filter(({ kind }) => kinds.has(kind));
  return refit(catalogue, units, Object.fromEntries(taken.map(({ key }) => [key, donor[key]])), dice);
}

/**
 * The roster with each copy of an item swapped for any other option that fits, and nothing else changed but what
 * follows it, such as a weapon's load. Undefined if some copy has no such swap.
 */
export function without(catalogue: Catalogue, units: readonly Unit[], item: Item, dice: Dice): Unit[] | undefined {
  const { slots } = catalogue;
  const swapped = (unit: Unit, { key }: Slot, id: string | null): Unit => ({
    ...unit,
    ...Object.fromEntries(slots.filter(({ follows }) => follows === key).map((slot) => [slot.key, null])),
    [key]: id,
  });
  const result = [...units];
  for (const slot of slots.filter(({ kind }) => kind === item.kind)) {
    for (const [place, unit] of result.entries()) {
      if (unit[slot.key] !== item.id) continue;
      const swaps = shuffled(optionsOf(slot), dice).flatMap((id) => (id === item.id ? [] : [swapped(unit, slot, id)]));
      const swap = swaps.find((each) => catalogue.canFinish(each, result.toSpliced(place, 1)));
      if (!swap) return undefined;
      result[place] = swap;
    }
  }
  return result;
}
