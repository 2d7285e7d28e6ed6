import type { Hex } from '../../../../engine/core/hex';
import type { Way } from '../../../../engine/ironsprue/movement/reach';
import { coneOf, watchersOf } from '../../../../engine/ironsprue/movement/watch';
import type { Outlook } from './outlook';
import { type Walks, walksOf } from './walks';
import { appraisalOf, partWorth } from './worth';

/** Less than any difference that matters. */
const HAIR = 1e-6;
/** What each MP spent on stepping out for a shot takes from the way back. */
const RETREAT = 0.02;

/** Puts an entry into a list of the best few, after any that it ties with. */
export function rank<T extends { worth: number }>(best: T[], entry: T, count: number): void {
  let at = best.length;
  for (let above; at > 0 && (above = best[at - 1]) && entry.worth > above.worth; at--) best[at] = above;
  best[at] = entry;
  if (best.length > count) best.pop();
}

/** Ranks the ways that the active mech could go, by quick estimates. Each list of ways has the cheapest first. */
export class Places {
  private readonly watchToll: number = 0;
  /** It stands in a cone, so that any move at all can be shot at. */
  private readonly pinned: boolean;
  private readonly slagToll: number;
  private readonly fidget: number;
  private readonly walks: Walks;

  constructor(private readonly outlook: Outlook) {
    const { judge, mech, rivals } = outlook;
    const { conditions, terrain } = judge.pack.numbers;
    this.fidget = judge.weights.fidget;
    this.walks = walksOf(judge, mech);
    const watchers = watchersOf(judge, mech);
    this.pinned = watchers.some(({ watcher, watch }) => coneOf(judge, watcher, watch)(mech.hex));
    for (const { foe, theirs } of rivals) {
      if (theirs && watchers.some(({ watcher }) => watcher.id === foe.id))
        this.watchToll = Math.max(this.watchToll, judge.weights.wariness * theirs.punch(conditions.overwatch));
    }
    const legs = partWorth(appraisalOf(judge, mech), 'legs');
    this.slagToll = terrain.slagDamage * (legs.perPoint + legs.breaking / legs.left);
  }

  /** What walking a way costs, in slag and in Overwatch. */
  toll(way: Way): number {
    const seen = way.from !== null && (way.watched > 0 || this.pinned);
    return this.fidget * way.cost + way.slag * this.slagToll + (seen ? this.watchToll : 0);
  }

  /** What it is worth to end at the end of a way. */
  standing(way: Way): number {
    return this.outlook.ground(way.hex) - this.toll(way) - this.outlook.danger(way.hex);
  }

  /**
   * The best few ways to end on, by their standing. With `punch`, the shot from there counts too, and is taken to be worth
   * no more than that. Only ways worth more than `least` are given, and danger is worked out only where it could matter.
   */
  best(ways: readonly Way[], count: number, punch = 0, least = -Infinity): Way[] {
    const { outlook } = this;
    const { eagerness } = outlook.judge.weights;
    const found: { way: Way; worth: number }[] = [];
    let toBeat = least;
    for (const way of ways) {
      let worth = outlook.ground(way.hex) - this.toll(way);
      if (worth + eagerness * punch <= toBeat) continue;
      if (punch > 0) {
        const shot = outlook.shot(way.hex);
        worth += eagerness * shot;
        if (shot === 0 || worth <= toBeat) continue;
      }
      worth -= outlook.danger(way.hex);
      if (worth <= toBeat) continue;
      rank(found, { way, worth }, count);
      toBeat = found[count - 1]?.worth ?? least;
    }
    return found.map(({ way }) => way);
  }

  /** Just under the standing of the way with the best ground: a floor that spares `best` most of its work. */
  floor(ways: readonly Way[]): number {
    let top = ways[0] as Way;
    for (const way of ways) if (this.outlook.ground(way.hex) > this.outlook.ground(top.hex)) top = way;
    return this.standing(top) - HAIR;
  }

  /** The best of these places to go on to from a hex, with so many MP and no mech in the way. */
  onFrom(ways: readonly Way[], from: Way, mp: number): Way {
    const { outlook } = this;
    const walk = this.walks.from(from.hex);
    let best = from;
    let most = outlook.ground(from.hex) - outlook.danger(from.hex);
    for (const way of ways) {
      const cost = walk[way.hex] as number;
      if (cost > mp) continue;
      const footing = outlook.ground(way.hex) - this.fidget * cost - way.slag * this.slagToll;
      if (footing <= most || footing - outlook.danger(way.hex) <= most) continue;
      best = way;
      most = footing - outlook.danger(way.hex);
    }
    return best;
  }

  isOnTheWay(way: Way, end: Hex, mp: number): boolean {
    return way.cost + (this.walks.to(end)[way.hex] as number) <= mp;
  }

  /** The best place to shoot from on the way to `end`, with so many MP in all. It is the first way unless another gains `least`. */
  onTheWay(ways: readonly Way[], end: Hex, mp: number, least: number): Way {
    const { outlook } = this;
    const onward = this.walks.to(end);
    let best = ways[0] as Way;
    let most = outlook.shot(best.hex) + least;
    for (const way of ways) {
      if (way.cost + (onward[way.hex] as number) > mp) continue;
      const gain = outlook.shot(way.hex) - this.toll(way);
      if (gain <= most) continue;
      best = way;
      most = gain;
    }
    return best;
  }

  /** The best place to step out to for a shot, with some of these MP left to step back. */
  peek(ways: readonly Way[], mp: number): Way {
    let best = ways[0] as Way;
    let most = -Infinity;
    for (const way of ways) {
      if (way.cost >= mp) break;
      const gain = this.outlook.shot(way.hex) - this.toll(way) - RETREAT * way.cost;
      if (gain <= most) continue;
      best = way;
      most = gain;
    }
    return best;
  }
}
