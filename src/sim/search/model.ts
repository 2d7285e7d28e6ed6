import type { Dice } from '../../engine/core/dice';
import { memo } from '../../engine/core/memo';
import { sum } from '../../engine/core/sum';
import { totalOf } from '../arithmetic';
import type { Catalogue, Unit } from './catalogue';

/** How far from nothing each kind of effect is expected to lie before any game, where one game's luck is about 1. */
const SPREAD = { item: 0.18, copies: 0.16, leadingPair: 0.09, pair: 0.055, roster: 0.13, opponent: 2 };

/** A game's result is mostly its margin of points, which tells far more than who won, and partly who won. */
const SHARE = { points: 0.75, wins: 0.35 };

/** Passes over the effects in one fit. Each fit starts from the last, so few are needed. */
const SWEEPS = 4;

/** How far a hunch strays, in standard errors. A budget is too small to settle every doubt, so it is under 1. */
const DOUBT = 0.8;

/** Some games of one roster against one opponent. */
export interface Result {
  games: number;
  netWins: number;
  netPoints: number;
}

interface Row extends Result {
  /** What the effects now make of one of its games. */
  expected: number;
}

interface Effect {
  worth: number;
  /** One over its variance, before any game and now. */
  prior: number;
  precision: number;
  rows: Row[];
  /** How much of it each row has. */
  amounts: number[];
}

export type Scorer = (units: readonly Unit[]) => number;

const blank = (spread: number): Effect => ({
  ...{ worth: 0, prior: spread ** -2, precision: spread ** -2 },
  ...{ rows: [], amounts: [] },
});

/** Near enough to a standard normal draw. */
const noise = (dice: Dice): number =>
  (dice.roll(1000, 'choice') + dice.roll(1000, 'choice') + dice.roll(1000, 'choice') - 1501.5) / 500;

/**
 * What each choice is worth, learnt from every game so far: a ridge regression of results on a roster's items, on the
 * pairs of items that share a unit, and on the roster itself. So two games with one roster tell of all that are like it.
 */
export class Model {
  /** Each item's number, by kind and ID, and whether the item of each number leads. */
  private readonly items = new Map<string, Map<string, number>>();
  private readonly leading: boolean[] = [];
  /** Items come first, and then their pairs. */
  private readonly features = new Map<number, Effect>();
  private readonly rosters = new Map<readonly Unit[], Effect>();
  private readonly opponents = new Map<number, Effect>();
  private readonly featuresOf = new WeakMap<Unit, number[]>();
  /** A usual margin of points, from the first games in which there was any. */
  private margin = 0;

  constructor(private readonly catalogue: Catalogue) {
    for (const { kind, items, leads = false } of catalogue.slots)
      memo(this.items, kind, () => new Map(items.map(({ id }) => [id, this.leading.push(leads) - 1])));
  }

  /** Each item once for each copy, and each pair once. Two copies are a pair too. */
  private featuresIn(unit: Unit): number[] {
    return memo(this.featuresOf, unit, () => {
      const held = this.catalogue.slots.flatMap(({ kind, key }) => this.items.get(kind)?.get(unit[key] ?? '') ?? []);
      const [pairs, count] = [new Set<number>(), this.leading.length];
      held.sort((a, b) => a - b);
      held.forEach((one, at) => held.slice(at + 1).forEach((other) => pairs.add((one + 1) * count + other)));
      return [...held, ...pairs];
    });
  }

  private spreadOf(feature: number): number {
    const count = this.leading.length;
    if (feature < count) return SPREAD.item;
    const [one, other] = [Math.floor(feature / count) - 1, feature % count];
    if (one === other) return this.leading[one] ? SPREAD.copies : SPREAD.leadingPair;
    return this.leading[one] || this.leading[other] ? SPREAD.leadingPair : SPREAD.pair;
  }

  /** A roster is known by the identity of its list of units. */
  observe(units: readonly Unit[], opponent: number, result: Result): void {
    const amounts = new Map([
      [memo(this.opponents, opponent, () => blank(SPREAD.opponent)), 1],
      [memo(this.rosters, units, () => blank(SPREAD.roster)), 1],
    ]);
    for (const feature of units.flatMap((unit) => this.featuresIn(unit))) {
      const effect = memo(this.features, feature, () => blank(this.spreadOf(feature)));
      amounts.set(effect, (amounts.get(effect) ?? 0) + 1 / units.length);
    }
    const row = { ...result, expected: 0 };
    for (const [effect, amount] of amounts) {
      row.expected += effect.worth * amount;
      effect.precision += amount * amount * result.games;
      effect.rows.push(row);
      effect.amounts.push(amount);
    }
  }

  /** The sum of some games' results. */
  private sumOf({ netWins, netPoints }: Result): number {
    return this.margin === 0 ? netWins : SHARE.wins * netWins + (SHARE.points * netPoints) / this.margin;
  }

  /** By one effect at a time. */
  fit(): void {
    if (this.margin === 0) {
      const rows = [...this.opponents.values()].flatMap((effect) => effect.rows);
      const squares = sum(rows.map(({ games, netPoints }) => netPoints ** 2 / (games || 1)));
      this.margin = Math.sqrt(squares / (totalOf(rows, 'games') || 1));
    }
    const effects = [...this.opponents.values(), ...this.features.values(), ...this.rosters.values()];
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const effect of effects) {
        const { rows, amounts, prior, precision } = effect;
        const slope = rows.reduce(
          (total, row, at) => total + (amounts[at] ?? 0) * (this.sumOf(row) - row.games * row.expected),
          -effect.worth * prior,
        );
        rows.forEach((row, at) => (row.expected += (slope / precision) * (amounts[at] ?? 0)));
        effect.worth += slope / precision;
      }
    }
  }

  private scorer(worthOf: (feature: number) => number): Scorer {
    const scores = new Map<Unit, number>();
    const scoreOf = (unit: Unit): number =>
      memo(scores, unit, () => this.featuresIn(unit).reduce((total, feature) => total + worthOf(feature), 0));
    return (units) => units.reduce((total, unit) => total + scoreOf(unit), 0) / units.length;
  }

  /** The best guess at a roster's strength by its choices alone, from an arbitrary zero. */
  byChoices(): Scorer {
    return this.scorer((feature) => this.features.get(feature)?.worth ?? 0);
  }

  /** The same, and what its own games have added. */
  byRecord(): Scorer {
    const score = this.byChoices();
    return (units) => score(units) + (this.rosters.get(units)?.worth ?? 0);
  }

  /** One of the many guesses that the games still allow. Following it tries each item as often as it may be the best. */
  hunch(dice: Dice): Scorer {
    const drawn = new Map<number, number>();
    return this.scorer((feature) =>
      memo(drawn, feature, () => {
        const { worth, precision } = this.features.get(feature) ?? blank(this.spreadOf(feature));
        return worth + (DOUBT * noise(dice)) / Math.sqrt(precision);
      }),
    );
  }
}
