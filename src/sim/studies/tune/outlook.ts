import { memo } from '../../../engine/core/memo';
import { sum } from '../../../engine/core/sum';
import { bestOf } from '../../choose';
import { type Knob, neighboursOf, type Point, positionOf, sizeOf, startOf, tradesOf } from './knobs';
import type { Surface } from './surface';

/** Where one figure should lie. An end that is left out is open. */
export interface Limits {
  least?: number;
  most?: number;
}

export interface Target extends Limits {
  surface: Surface;
}

interface Rated {
  point: Point;
  size: number;
  /** The logarithm of the chance that fresh games would show every figure within its limits. */
  hope: number;
}

/** How much hope a climb will give up for a change that is smaller by the whole of one number. */
const THRIFTS = [0, 0.3, 1.5, 6];

/** The logarithm of the chance that a normal variable is under `z`, by the logistic curve, which is kinder to a far miss. */
const logChance = (z: number): number => Math.min(0, 1.702 * z) - Math.log1p(Math.exp(-1.702 * Math.abs(z)));

const marginsOf = ({ least = -Infinity, most = Infinity }: Limits, value: number): number[] => [
  value - least,
  most - value,
];

/** What the games so far lead one to expect of any point. */
export class Outlook {
  private readonly rated = new Map<string, Rated>();

  /** `freshGames` is how many will judge the answer. */
  constructor(
    private readonly knobs: readonly Knob[],
    private readonly targets: readonly Target[],
    private readonly freshGames: number,
    private readonly isSound: (point: Point) => boolean,
  ) {}

  /** By how many standard errors the figure that is nearest to missing is inside its limits. Negative if it is outside. */
  leeway(point: Point): number {
    const position = positionOf(this.knobs, point);
    const leeways = this.targets.flatMap((target) => {
      const { mean, variance } = target.surface.at(position);
      return marginsOf(target, mean).map((margin) => margin / (Math.sqrt(variance) || Number.EPSILON));
    });
    return Math.min(...leeways);
  }

  /** Climbs toward the hopeful points from today's pack and the best of those `played`, with more and less thrift. */
  explore(played: readonly Point[]): void {
    for (const thrift of THRIFTS) {
      const worth = ({ hope, size }: Rated): number => hope - thrift * size;
      const best = bestOf(played, (point) => worth(this.rate(point)));
      for (const start of [startOf(this.knobs), ...(best ? [best] : [])]) this.climb(start, neighboursOf, worth);
    }
  }

  /**
   * The smallest change that is nearly as hopeful as any. The more `daring`, the more hope it gives up to be smaller.
   * Where there is little hope at all, that is the nearest miss.
   */
  smallest(daring: number): Point {
    const firstSound = (order: (a: Rated, b: Rated) => number, enough = -Infinity): Rated =>
      [...this.rated.values()]
        .filter(({ hope }) => hope >= enough)
        .sort(order)
        .find(({ point }) => this.isSound(point)) ?? this.rate(startOf(this.knobs));
    const { hope: most } = firstSound((a, b) => b.hope - a.hope);
    const enough = most - daring * (0.15 - 0.04 * most);
    const bySize = (a: Rated, b: Rated): number => a.size - b.size || b.hope - a.hope;
    this.climb(firstSound(bySize, enough).point, tradesOf, ({ hope, size }) => (hope >= enough ? -size : -Infinity));
    return firstSound(bySize, enough).point;
  }

  private rate(point: Point): Rated {
    return memo(this.rated, point.join(), () => {
      const position = positionOf(this.knobs, point);
      const hopes = this.targets.flatMap((target) => {
        const { mean, variance } = target.surface.at(position);
        const luck = target.surface.noise ** 2 / this.freshGames;
        // Doubt counts against a hit and never for a miss, or the nearest miss would be wherever least is known.
        return marginsOf(target, mean).map((margin) =>
          logChance(margin / Math.sqrt(luck + (margin > 0 ? variance : 0))),
        );
      });
      return { point, size: sizeOf(this.knobs, point), hope: sum(hopes) };
    });
  }

  private climb(from: Point, steps: typeof neighboursOf, worth: (rated: Rated) => number): void {
    const next = bestOf([from, ...steps(this.knobs, from)], (point) => worth(this.rate(point)));
    if (next && next !== from) this.climb(next, steps, worth);
  }
}
