import { anyOf, type Dice } from '../../engine/core/dice';
import { present } from '../../engine/core/inconsistency';
import { memo } from '../../engine/core/memo';
import { oneIn } from '../choose';
import type { AnyRoster } from '../studies/duels';
import { type Arena, winsIn } from './arena';
import type { Budget } from './budget';
import type { Catalogue, Unit } from './catalogue';
import { Model } from './model';
import { randomCopies, varied } from './variation';

type Units = readonly Unit[];

/** The most rosters in a stage. A larger budget gives each more games, so that memory stays flat. */
const MOST = { heats: 600, breeding: 2000, final: 24 };
/** Rosters bred between one fit of the model and the next. */
const GENERATION = 40;
const PARENTS = 16;
/** Changes that the model weighs for each roster that is bred, at no cost in games. */
const STEPS = 16;

/** The rosters that a search has tried, and how it finds better ones. */
export class Field {
  readonly model: Model;
  /** By their choices, so that a roster which comes up again adds to its record. */
  private readonly known = new Map<string, Units>();
  private readonly records = new Map<Units, { wins: number; games: number }>();

  constructor(
    private readonly catalogue: Catalogue<AnyRoster>,
    private readonly arena: Arena,
    private readonly dice: Dice,
    private readonly onLead: (best: Units, tried: number) => void,
  ) {
    this.model = new Model(catalogue);
  }

  private entered(units: Units): Units {
    const keyOf = (unit: Unit): string =>
      this.catalogue.slots
        .map(({ kind, key }) => `${kind} ${unit[key] ?? ''}`)
        .sort()
        .join();
    return memo(this.known, units.map(keyOf).sort().join(';'), () => units);
  }

  /** The strongest first. */
  private ranked(rosters: Iterable<Units> = this.records.keys()): Units[] {
    const score = this.model.byRecord();
    const scored = [...rosters].map((units) => ({ units, score: score(units) }));
    return scored.sort((a, b) => b.score - a.score).map(({ units }) => units);
  }

  private async play(rosters: readonly Units[], pairs: number, among?: readonly Units[]): Promise<void> {
    const files = rosters.map((units) => this.catalogue.rosterOf('Candidate', units));
    const bouts = await this.arena.bouts(files, pairs);
    rosters.forEach((units, at) => {
      const record = memo(this.records, units, () => ({ wins: 0, games: 0 }));
      for (const { opponent, tally } of bouts[at] ?? []) {
        const [wins, games] = [winsIn(tally), 2 * tally.pairs];
        this.model.observe(units, opponent, wins, games);
        record.wins += wins;
        record.games += games;
      }
    });
    this.model.fit();
    this.onLead(present(this.ranked(among)[0], 'roster'), this.records.size);
  }

  /**
   * Random rosters and the `given` ones. The third with the most wins play on, twice over. It goes by wins alone, so that
   * strength which the model cannot yet explain gets the games to show itself. Gives the pairs that are left over.
   */
  private async heats(budget: number, given: readonly Units[]): Promise<number> {
    const count = Math.min(MOST.heats, Math.ceil(0.6 * budget));
    const pairs = Math.max(1, Math.floor((0.6 * budget) / count));
    const drawn = Array.from({ length: count }, (_, at) => given[at] ?? randomCopies(this.catalogue, this.dice));
    let [running, left] = [[...new Set(drawn.map((units) => this.entered(units)))], budget];
    for (const each of [pairs, pairs, 3 * pairs]) {
      running = running.slice(0, Math.floor(left / each));
      for (let at = 0; at < running.length; at += GENERATION) await this.play(running.slice(at, at + GENERATION), each);
      left -= each * running.length;
      const winsOf = (units: Units): number => this.records.get(units)?.wins ?? 0;
      running = this.ranked(running)
        .sort((a, b) => winsOf(b) - winsOf(a))
        .slice(0, Math.floor(running.length / 3));
    }
    return left;
  }

  /** From one of the best, or now and then from scratch, it keeps each change that a hunch of the model's likes. */
  private bred(parents: readonly Units[]): Units {
    const { catalogue, dice } = this;
    const score = this.model.hunch(dice);
    let units = oneIn(8, dice) ? randomCopies(catalogue, dice) : anyOf(parents, dice);
    for (let step = 0; step < STEPS; step++) {
      const next = varied(catalogue, units, anyOf(parents, dice), dice);
      if (score(next) > score(units)) units = next;
    }
    return this.entered(units);
  }

  private async breed(budget: number): Promise<void> {
    const pairs = Math.ceil(budget / MOST.breeding);
    const generation = Math.min(GENERATION, Math.ceil(Math.sqrt(2 * budget)));
    for (let left = Math.floor(budget / pairs); left > 0; left -= generation) {
      const parents = this.ranked().slice(0, Math.min(PARENTS, Math.ceil(this.records.size / 10)));
      await this.play(
        Array.from({ length: Math.min(left, generation) }, () => this.bred(parents)),
        pairs,
      );
    }
  }

  /** Successive halving: each round has as many games as the last, for half as many rosters. */
  private async final(budget: number): Promise<Units> {
    let running = this.ranked().slice(0, Math.min(MOST.final, Math.ceil(Math.sqrt(budget))) || 1);
    for (let left = budget; running.length > 1;) {
      const pairs = Math.floor(left / Math.ceil(Math.log2(running.length)) / running.length);
      if (pairs > 0) await this.play(running, pairs, running);
      left -= pairs * running.length;
      running = this.ranked(running).slice(0, Math.ceil(running.length / 2));
    }
    return present(running[0], 'roster');
  }

  /** The strongest roster that the budget finds. */
  async search({ heats, breeding, final }: Budget, given: readonly Units[]): Promise<Units> {
    const spare = await this.heats(heats, given);
    await this.breed(breeding + spare);
    return this.final(final);
  }
}
