import type { DiceSum } from '../../../../engine/core/dice';
import { sum } from '../../../../engine/core/sum';
import { memo } from '../../../../engine/core/memo';
import { blowChances, hitChance } from '../../../../engine/ironsprue/odds/chances';
import { conditionChances } from '../../../../engine/core/chances';
import type { ShotRules } from '../../../../engine/ironsprue/shot/rolls';

const MOST_DICE = 6;
const WIDEST_NEED = 30;
const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

const NEEDS = 2 * WIDEST_NEED + 1;

const CHANCES = Float64Array.from({ length: (2 * MOST_DICE + 1) * NEEDS }, (_, place) => {
  const [dice, need] = [Math.floor(place / NEEDS) - MOST_DICE, (place % NEEDS) - WIDEST_NEED];
  return sum(conditionChances(dice).map(({ result, chance }) => chance * hitChance(result, need)));
});

/** The chance that one d20 hits. `need` is Evasion less Accuracy, and `dice` the net condition dice. */
export const chanceToHit = (need: number, dice: number): number =>
  CHANCES[(clamp(dice, MOST_DICE) + MOST_DICE) * NEEDS + clamp(need, WIDEST_NEED) + WIDEST_NEED] ?? 0;

/** The damage of some number of blows on one part, all told. */
export class Blows {
  private readonly tails: number[] = [];
  private readonly means: number[] = [0];
  private more: Blows | undefined;

  /** `chances` is the chance of each total from 0, and `critical` that of at least one critical effect. */
  constructor(
    private readonly chances: readonly number[],
    readonly critical: number,
    private readonly single?: Blows,
  ) {
    let tail = 1;
    chances.forEach((chance, total) => {
      this.tails.push(tail);
      if (total > 0) this.means.push(this.meanUpTo(total - 1) + tail);
      tail = Math.max(0, tail - chance);
    });
  }

  atLeast(total: number): number {
    return total < this.tails.length ? (this.tails[total] ?? 0) : 0;
  }

  /** The mean, where no more than `most` counts. */
  meanUpTo(most: number): number {
    return this.means[Math.min(most, this.means.length - 1)] ?? 0;
  }

  /** The same with one more blow. */
  get next(): Blows {
    return (this.more ??= this.plus(this.single ?? this));
  }

  private plus(single: Blows): Blows {
    const chances = new Array<number>(this.chances.length + single.chances.length - 1).fill(0);
    this.chances.forEach((first, a) =>
      single.chances.forEach((second, b) => (chances[a + b] = (chances[a + b] ?? 0) + first * second)),
    );
    return new Blows(chances, 1 - (1 - this.critical) * (1 - single.critical), single);
  }
}

function oneBlow(lead: number, damage: DiceSum, rules: ShotRules): Blows {
  const blows = blowChances(lead, 0, damage, false, rules);
  const chances = new Array<number>(Math.max(...blows.map(({ amount }) => amount)) + 1).fill(0);
  for (const { amount, chance } of blows) chances[amount] = (chances[amount] ?? 0) + chance;
  return new Blows(chances, sum(blows.map(({ critical, chance }) => (critical ? chance : 0))));
}

/** One blow of a weapon, by how far its Pen passes the Armor. */
export type BlowTable = (lead: number) => Blows;

const tables = new WeakMap<ShotRules, Map<DiceSum, BlowTable>>();
/** With Pen this far short, every die but a 6 is a Glance. */
const HOPELESS = 6;

/** The engine's own odds for one projectile, worked out once. */
export function blowTable(damage: DiceSum, rules: ShotRules): BlowTable {
  const byDamage = memo(tables, rules, () => new Map<DiceSum, BlowTable>());
  return memo(byDamage, damage, () => {
    const byLead: Blows[] = [];
    return (lead) => (byLead[Math.max(0, lead + HOPELESS)] ??= oneBlow(Math.max(-HOPELESS, lead), damage, rules));
  });
}
