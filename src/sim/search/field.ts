import { anyOf, type Dice } from '../../engine/core/dice';
import { present } from '../../engine/core/inconsistency';
import { memo } from '../../engine/core/memo';
import { grouped } from '../arithmetic';
import { oneIn, shuffled } from '../choose';
import type { AnyRoster } from '../studies/duels';
import { type Arena, resultOf } from './arena';
import type { Budget } from './budget';
import type { Catalogue, Unit } from './catalogue';
import { Model } from './model';
import { builtAround, copiesOf, improved, type Item, randomCopies, varied } from './variation';

type Units = readonly Unit[];

/** The most rosters in a stage. A larger budget gives each more games, so that memory stays flat. */
const MOST = { heats: 600, breeding: 2000, final: 24 };
/** Rosters bred between one fit of the model and the next. */
const GENERATION = 40;
const PARENTS = 16;
/** For each roster that is bred, the model weighs so many random changes, and then every option for so many slots. */
const [STEPS, MOST_SLOTS] = [8, 12];
const STAGES = 5;
const PARENTS_IN_LINE = 3;
/** A small budget has fewer lines, so that each breeds so many rosters in a stage. */
const FEWEST_IN_LINE = 6;

/** The rosters that are built around one item. */
interface Line {
  item: Item;
  best: Units[];
}

function leadingItems(catalogue: Catalogue): Item[] {
  const kinds = grouped(
    catalogue.slots.filter(({ leads }) => leads),
    ({ kind }) => kind,
  );
  return [...kinds].flatMap(([kind, [slot]]) => slot?.items.map(({ id }) => ({ kind, id })) ?? []);
}

/** The rosters that a search has tried, and how it finds better ones. */
export class Field {
  readonly model: Model;
  /** By their choices, so that a roster which comes up again adds to its record. */
  private readonly known = new Map<string, Units>();
  /** Of each that has played. */
  private readonly netWins = new Map<Units, number>();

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
  private ranked(rosters: Iterable<Units> = this.netWins.keys()): Units[] {
    const score = this.model.byRecord();
    const scored = [...rosters].map((units) => ({ units, score: score(units) }));
    return scored.sort((a, b) => b.score - a.score).map(({ units }) => units);
  }

  private async play(rosters: readonly Units[], pairs: number, among?: readonly Units[]): Promise<void> {
    const files = rosters.map((units) => this.catalogue.rosterOf('Candidate', units));
    const bouts = await this.arena.bouts(files, pairs);
    rosters.forEach((units, at) => {
      for (const { opponent, tally } of bouts[at] ?? []) {
        const result = resultOf(tally);
        this.model.observe(units, opponent, result);
        this.netWins.set(units, (this.netWins.get(units) ?? 0) + result.netWins);
      }
    });
    this.model.fit();
    this.onLead(present(this.ranked(among)[0], 'roster'), this.netWins.size);
  }

  /**
   * The `given` rosters, one for each item that leads, so that none goes untried, and random ones. The third with the most wins play on, twice over. It goes by wins alone, so that
   * strength which the model cannot yet explain gets the games to show itself. Gives the pairs that are left over.
   */
  private async heats(budget: number, given: readonly Units[]): Promise<number> {
    const count = Math.min(MOST.heats, Math.ceil(0.6 * budget));
    const pairs = Math.max(1, Math.floor((0.6 * budget) / count));
    const { catalogue, dice } = this;
    const around = (item: Item): Units => builtAround(catalogue, randomCopies(catalogue, dice), item, dice);
    const first = [...given.slice(0, Math.ceil(count / 4)), ...shuffled(leadingItems(catalogue), dice).map(around)];
    const drawn = Array.from({ length: count }, (_, at) => first[at] ?? randomCopies(catalogue, dice));
    let [running, left] = [[...new Set(drawn.map((units) => this.entered(units)))], budget];
    for (const each of [pairs, pairs, 3 * pairs]) {
      running = running.slice(0, Math.floor(left / each));
      for (let at = 0; at < running.length; at += GENERATION) await this.play(running.slice(at, at + GENERATION), each);
      left -= each * running.length;
      const winsOf = (units: Units): number => this.netWins.get(units) ?? 0;
      running = this.ranked(running)
        .sort((a, b) => winsOf(b) - winsOf(a))
        .slice(0, Math.floor(running.length / 3));
    }
    return left;
  }

  /** From a parent, it keeps each change that a hunch of the model's likes, and that keeps the item of its line. */
  private bred(ranked: readonly Units[], line: Line | undefined): Units {
    const { catalogue, dice } = this;
    const [score, best] = [this.model.hunch(dice), ranked.slice(0, Math.min(PARENTS, Math.ceil(ranked.length / 10)))];
    const copies = (units: Units): number => (line ? copiesOf(catalogue, units, line.item) : 0);
    let units = anyOf(best, dice);
    if (line && line.best.length > 0 && oneIn(2, dice)) units = anyOf(line.best, dice);
    else if (line) units = builtAround(catalogue, units, line.item, dice);
    const kept = copies(units);
    for (let step = 0; step < STEPS; step++) {
      const next = varied(catalogue, units, anyOf(best, dice), dice);
      if (score(next) > score(units) && copies(next) >= kept) units = next;
    }
    for (const slot of shuffled(catalogue.slots, dice).slice(0, MOST_SLOTS)) {
      const next = improved(catalogue, units, slot, score, dice);
      if (copies(next) >= kept) units = next;
    }
    return this.entered(units);
  }

  /** A line for each item that leads, with the strongest first. */
  private lines(ranked: readonly Units[]): Line[] {
    const { catalogue } = this;
    const placed = leadingItems(catalogue).map((item) => {
      const places: number[] = [];
      for (let at = 0; at < ranked.length && places.length < PARENTS_IN_LINE; at++)
        if (2 * copiesOf(catalogue, ranked[at] ?? [], item) > catalogue.size) places.push(at);
      return { item, best: places.map((at) => ranked[at] ?? []), place: places[0] ?? ranked.length };
    });
    return placed.sort((a, b) => a.place - b.place);
  }

  /**
   * An item may be strong only once a unit is built around it, so each that leads has a line of its own. Each stage
   * goes on with the better half of the lines, and the last stage is free.
   */
  private async breed(budget: number): Promise<void> {
    const pairs = Math.ceil(budget / MOST.breeding);
    const [count, generation] = [Math.floor(budget / pairs), Math.min(GENERATION, Math.ceil(Math.sqrt(2 * budget)))];
    for (let done = 0; done < count; done += generation) {
      const [ranked, stage] = [this.ranked(), Math.floor((STAGES * done) / count)];
      const all = stage === STAGES - 1 ? [] : this.lines(ranked);
      const afforded = Math.floor(count / STAGES / FEWEST_IN_LINE);
      const lines = all.slice(0, Math.ceil(Math.min(all.length, afforded) / 2 ** stage));
      const bred = Array.from({ length: Math.min(count - done, generation) }, (_, at) =>
        this.bred(ranked, lines[(done + at) % lines.length]),
      );
      await this.play(bred, pairs);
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
