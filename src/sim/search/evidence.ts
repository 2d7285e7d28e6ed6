import type { Dice } from '../../engine/core/dice';
import { sum } from '../../engine/core/sum';
import { grouped } from '../arithmetic';
import { type Standing, standingOf, type Subject } from '../standings';
import { estimate, gapBetween, includes } from '../statistics';
import type { AnyRoster } from '../studies/duels';
import { addTally, emptyTally, keyOf, type Tally } from '../tally';
import type { Arena, Bout } from './arena';
import type { Catalogue, Unit } from './catalogue';
import type { Fitting, FreshGames, Undone } from './findings';
import type { Scorer } from './model';
import { type Item, without } from './variation';

/** The most different swaps that are played for one item. */
const MOST_SWAPS = 100;
/** The swaps by which the model guesses what an item is worth. */
const GUESSES = 12;

type Held = Item & Subject & { copies: number };

const pooled = (bouts: readonly Bout[]): Tally => bouts.map(({ tally }) => tally).reduce(addTally, emptyTally());
const standingIn = (tally: Tally, name = ''): Standing => standingOf(tally, 0, 'contenders', { id: '0', name });

export function freshGames(bouts: readonly Bout[], roster: AnyRoster, opponents: readonly AnyRoster[]): FreshGames {
  const all = pooled(bouts);
  return {
    ...standingIn(all, roster.name),
    failed: estimate(all.ratios[keyOf('games', 'failed')], 0).count,
    opponents: bouts.map(({ opponent, tally }) => ({
      ...standingIn(tally, opponents[opponent]?.name),
      id: `${opponent}`,
    })),
  };
}

/** Each item that some units have, once. */
function itemsIn({ slots }: Catalogue, units: readonly Unit[]): Held[] {
  return [...grouped(slots, ({ kind }) => kind)].flatMap(([kind, ofKind]) => {
    const ids = units.flatMap((unit) => ofKind.map(({ key }) => unit[key]));
    return (ofKind[0]?.items ?? [])
      .map((item) => ({ kind, ...item, copies: ids.filter((id) => id === item.id).length }))
      .filter(({ copies }) => copies > 0);
  });
}

export const fittingsOf = (catalogue: Catalogue, unit: Unit): Fitting[] =>
  [...grouped(itemsIn(catalogue, [unit]), ({ kind }) => kind)].map(([kind, items]) => ({
    kind,
    items: items.map(({ name, copies }) => (copies > 1 ? `${name} ×${copies}` : name)).join(', '),
  }));

/** The items that can be swapped alone, with those first whose loss the model expects to hurt most. */
export function suspects(catalogue: Catalogue, units: readonly Unit[], score: Scorer, dice: Dice): Held[] {
  return itemsIn(catalogue, units)
    .flatMap((item) => {
      const swaps = Array.from({ length: GUESSES }, () => without(catalogue, units, item, dice)).filter(
        (swap) => !!swap,
      );
      return swaps.length === 0 ? [] : { item, left: sum(swaps.map(score)) / swaps.length };
    })
    .sort((a, b) => a.left - b.left)
    .map(({ item }) => item);
}

/** Many different rosters that lack an item. One of a roster's `suspects` has some. */
function swapsOf(catalogue: Catalogue, units: readonly Unit[], item: Item, count: number, dice: Dice): Unit[][] {
  const swaps: Unit[][] = [];
  while (swaps.length < count) swaps.push(...[without(catalogue, units, item, dice)].filter((swap) => !!swap));
  return swaps;
}

interface Test {
  catalogue: Catalogue<AnyRoster>;
  units: readonly Unit[];
  fresh: FreshGames;
  arena: Arena;
  /** For one item, against each opponent. */
  pairs: number;
  dice: Dice;
}

/** Plays the roster without an item, on fresh games, and sets that against its own fresh games. */
export async function undo(item: Held, { catalogue, units, fresh, arena, pairs, dice }: Test): Promise<Undone> {
  const all = pairs * fresh.opponents.length;
  const each = Math.ceil(all / MOST_SWAPS);
  const swaps = swapsOf(catalogue, units, item, Math.floor(all / each), dice);
  const bouts = await arena.bouts(
    swaps.map((swap) => catalogue.rosterOf('Variant', swap)),
    each,
  );
  const lacking = standingIn(pooled(bouts.flat()));
  const { gap, ...interval } = gapBetween(
    { ...fresh, value: fresh.winRate ?? 0 },
    { ...lacking, value: lacking.winRate ?? 0 },
  );
  return {
    ...item,
    games: lacking.games,
    winRate: lacking.winRate,
    drop: gap,
    ...interval,
    noise: includes(interval, 0),
  };
}
