import type { Dice } from '../../engine/core/dice';
import { memo } from '../../engine/core/memo';
import type { Catalogue, Unit } from './catalogue';

/** How far from nothing each kind of effect is expected to lie before any game, in log odds. */
const SPREAD = { item: 0.45, copies: 0.35, pair: 0.13, roster: 0.35, opponent: 2 };

/** Passes over the effects in one fit. Each fit starts from the last, so few are needed. */
const SWEEPS = 3;

/** The games of one roster against one opponent. */
interface Row {
  wins: number;
  games: number;
  logOdds: number;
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
 * What each choice is worth, learnt from every game so far: a logistic regression of wins on a roster's items, on the
 * pairs of items that share a unit, and on the roster itself. So two games with one roster tell of all that are like it.
 */
export class Model {
  private readonly items = new Map<string, Map<string, number>>();
  private readonly count: number;
  /** Items come first, and then their pairs. */
  private readonly features = new Map<number, Effect>();
  private readonly rosters = new Map<readonly Unit[], Effect>();
  private readonly opponents = new Map<number, Effect>();
  private readonly featuresOf = new WeakMap<Unit, number[]>();

  constructor(private readonly catalogue: Catalogue) {
    let count = 0;
    for (const { kind, items } of catalogue.slots)
      memo(this.items, kind, () => new Map(items.map(({ id }) => [id, count++])));
    this.count = count;
  }

  /** Each item once for each copy, and each pair once. Two copies are a pair too. */
  private featuresIn(unit: Unit): number[] {
    return memo(this.featuresOf, unit, () => {
      const held = this.catalogue.slots.flatMap(({ kind, key }) => this.items.get(kind)?.get(unit[key] ?? '') ?? []);
      const pairs = new Set<number>();
      held.sort((a, b) => a - b);
      held.forEach((one, at) => held.slice(at + 1).forEach((other) => pairs.add((one + 1) * this.count + other)));
      return [...held, ...pairs];
    });
  }

  private spreadOf(feature: number): number {
    if (feature < this.count) return SPREAD.item;
    return Math.floor(feature / this.count) - 1 === feature % this.count ? SPREAD.copies : SPREAD.pair;
  }

  /** A roster is known by the identity of its list of units. */
  observe(units: readonly Unit[], opponent: number, wins: number, games: number): void {
    const amounts = new Map([
      [memo(this.opponents, opponent, () => blank(SPREAD.opponent)), 1],
      [memo(this.rosters, units, () => blank(SPREAD.roster)), 1],
    ]);
    for (const feature of units.flatMap((unit) => this.featuresIn(unit))) {
      const effect = memo(this.features, feature, () => blank(this.spreadOf(feature)));
      amounts.set(effect, (amounts.get(effect) ?? 0) + 1 / units.length);
    }
    const row = { wins, games, logOdds: 0 };
    for (const [effect, amount] of amounts) {
      row.logOdds += effect.worth * amount;
      effect.rows.push(row);
      effect.amounts.push(amount);
    }
  }

  /** Newton's method, on one effect at a time. */
  fit(): void {
    const effects = [...this.opponents.values(), ...this.features.values(), ...this.rosters.values()];
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const effect of effects) {
        const { rows, amounts, prior } = effect;
        let [slope, precision] = [-effect.worth * prior, prior];
        rows.forEach(({ wins, games, logOdds }, at) => {
          const [amount, chance] = [amounts[at] ?? 0, 1 / (1 + Math.exp(-logOdds))];
          slope += amount * (wins - games * chance);
          precision += amount * amount * games * chance * (1 - chance);
        });
        const step = Math.max(-1, Math.min(1, slope / precision));
        rows.forEach((row, at) => (row.logOdds += step * (amounts[at] ?? 0)));
        effect.worth += step;
        effect.precision = precision;
      }
    }
  }

  private scorer(worthOf: (feature: number) => number): Scorer {
    const scores = new Map<Unit, number>();
    const scoreOf = (unit: Unit): number =>
      memo(scores, unit, () => this.featuresIn(unit).reduce((total, feature) => total + worthOf(feature), 0));
    return (units) => units.reduce((total, unit) => total + scoreOf(unit), 0) / units.length;
  }

  /** The best guess at a roster's strength by its choices alone, in log odds from an arbitrary zero. */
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
    return this.scorer((feature) => {
      const effect = this.features.get(feature);
      if (feature >= this.count) return effect?.worth ?? 0;
      const { worth, precision } = effect ?? blank(SPREAD.item);
      return memo(drawn, feature, () => worth + (BOLD * noise(dice)) / Math.sqrt(precision));
    });
  }
}

const BOLD = 1.5;
