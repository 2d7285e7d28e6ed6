import { distance, type Hex, HEX_COUNT } from '../../../../engine/core/hex';
import { budgetRefusal, freeThrough } from '../../../../engine/ironsprue/flow/activation';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { bonusOf, mayHave, whileCharging } from '../../../../engine/ironsprue/mech/abilities';
import { contactRefusal } from '../../../../engine/ironsprue/melee/exchange';
import { memo } from '../../../../engine/core/memo';
import type { Action } from '../../../../engine/ironsprue/model/terms';
import { routeOf, type Way, waysOf } from '../../../../engine/ironsprue/movement/reach';
import { coneOf, watchersOf } from '../../../../engine/ironsprue/movement/watch';
import { exchangeWorth } from './exchange';
import { Outlook, type Rival } from './outlook';
import { overwatchDeed } from './overwatch';
import { type Deed, shootingDeeds } from './shots';
import { type Turn, Turns } from './turn';
import { appraisalOf, type Judge, partWorth } from './worth';

/** Each MP costs a little, so that a mech with nothing to gain stays still. */
const FIDGET = 0.002;
/** What a second thought about where to act from must gain, so that a mech does not shuffle about. */
const DITHERING = 0.08;

const moveAlong = (way: Way): Answer[] => (way.from ? [{ type: 'move', route: routeOf(way) }] : []);

/** Puts an entry into a list of the best few, after any that it ties with. */
function rank<T extends { worth: number }>(best: T[], entry: T, count: number): void {
  let at = best.length;
  for (let above; at > 0 && (above = best[at - 1]) && entry.worth > above.worth; at--) best[at] = above;
  best[at] = entry;
  if (best.length > count) best.pop();
}

/** Lists plans for the active mech: the few best places to act from, each with the best things to do there. */
class Planner {
  readonly plans: Turn[] = [];
  private readonly outlook: Outlook;
  private readonly turns: Turns;
  private readonly deeds = new Map<Hex, Deed[]>();
  private readonly can: Record<'fire' | 'boost' | 'full', boolean>;
  private readonly watchToll: number = 0;
  /** It stands in a cone, so that any move at all can be shot at. */
  private readonly pinned: boolean;
  private readonly slagToll: number;
  private readonly gifted: boolean;

  /** `breadth` is how many places, and how many deeds in each, are kept. */
  constructor(
    scene: Judge,
    private readonly breadth: number,
  ) {
    this.outlook = new Outlook(scene);
    this.turns = new Turns(this.outlook);
    const { judge, mech, rivals } = this.outlook;
    const affords = (action: Action): boolean => !budgetRefusal(judge, mech, action);
    this.can = { fire: affords('fire'), boost: affords('boost') && !mech.prone, full: affords('aimedShot') };
    this.gifted = mayHave(judge, mech, 'attackDice');
    const watchers = watchersOf(judge, mech);
    this.pinned = watchers.some(({ watcher, watch }) => coneOf(judge, watcher, watch)(mech.hex));
    for (const { foe, theirs } of rivals) {
      const punch =
        watchers.some(({ watcher }) => watcher.id === foe.id) && theirs?.punch(judge.pack.numbers.conditions.overwatch);
      this.watchToll = Math.max(this.watchToll, punch || 0);
    }
    const legs = partWorth(appraisalOf(judge, mech), 'legs');
    this.slagToll = judge.pack.numbers.terrain.slagDamage * (legs.perPoint + legs.breaking / legs.left);
  }

  /** What walking a way costs, in slag and in Overwatch. */
  private toll(way: Way): number {
    const seen = way.from !== null && (way.watched > 0 || this.pinned);
    return FIDGET * way.cost + way.slag * this.slagToll + (seen ? this.watchToll : 0);
  }

  /** The best few ways to end on, by ground less danger plus any `bonus`. Danger is worked out only where it could matter. */
  private best(ways: readonly Way[], count: number, bonus?: (way: Way) => number, most = Infinity): Way[] {
    const { outlook } = this;
    const found: { way: Way; worth: number }[] = [];
    let toBeat = -Infinity;
    for (const way of ways) {
      const footing = outlook.ground(way.hex) - this.toll(way);
      const atMost = bonus && footing + most > toBeat ? footing + bonus(way) : footing;
      const worth = atMost > toBeat ? atMost - outlook.danger(way.hex) : atMost;
      if (worth <= toBeat) continue;
      rank(found, { way, worth }, count);
      toBeat = found[count - 1]?.worth ?? -Infinity;
    }
    return found.map(({ way }) => way);
  }

  private roughShot(hex: Hex): number {
    const { judge, mech, frame, rivals } = this.outlook;
    this.outlook.standAt(hex);
    let best = 0;
    for (const { foe, ours } of rivals) {
      if (!ours || distance(hex, foe.hex) > ours.reach) continue;
      const plain = ours.worth(hex, foe.hex, frame.moved);
      const more = plain > 0 && this.gifted ? bonusOf(judge, mech, 'attackDice', foe) : 0;
      best = Math.max(best, more === 0 ? plain : ours.worth(hex, foe.hex, frame.moved, more));
    }
    return best;
  }

  /** E10. */
  private stabilizing(): Deed[] {
    const { judge, mech } = this.outlook;
    if (mech.heat === 0 && mech.criticals.length === 0) return [];
    const mended = { ...mech, criticals: [] };
    const sound = appraisalOf({ ...judge, appraisals: [] }, mended);
    return (mech.criticals.length > 0 ? mech.criticals : [null]).map((part) => ({
      command: { type: 'stabilize', part },
      full: true,
      harm: 0,
      besides: part ? partWorth(sound, part).critical : 0,
      heat: -mech.heat,
    }));
  }

  /** Adds the plans that go `before`, act in `hex`, go on `after` and end in `end`. */
  private add(before: Answer[], hex: Hex, after: Answer[], end: Hex, toll: number, actions: number, only?: Deed): void {
    const { outlook, turns } = this;
    const danger = outlook.danger(end);
    const dithers = before[0]?.type === 'move' && outlook.hasMoved && actions > 0;
    const standing = outlook.ground(end) - danger - toll - (dithers ? DITHERING : 0);
    const full = this.can.full && actions === outlook.frame.actionsLeft;
    turns.actFrom(hex);
    const shots = (): Deed[] => memo(this.deeds, hex, () => shootingDeeds(outlook, this.can.fire, this.can.full));
    const deeds = only ? [only] : [null, ...(actions > 0 ? shots() : []).filter((deed) => full || !deed.full)];
    if (full && !only) deeds.push(...this.stabilizing());
    const watch = full && !only && hex === end && overwatchDeed(outlook);
    if (watch) deeds.push(watch);
    const ranked: Turn[] = [];
    for (const deed of deeds) rank(ranked, turns.around(deed, actions, danger), this.breadth);
    for (const { worth, commands } of ranked) {
      this.plans.push({ worth: standing + worth, commands: [...before, ...commands, ...after] });
    }
  }

  /** Adds the plans that act in a hex, and then spend what MP are left on finding a better place. */
  private addAndLeave(before: Answer[], hex: Hex, toll: number, mp: number, only?: Deed): void {
    const { judge, mech, frame } = this.outlook;
    this.outlook.standAt(hex);
    for (const way of this.best(waysOf(judge, mech, mp), 1)) {
      this.add(before, hex, moveAlong(way), way.hex, toll + this.toll(way), frame.actionsLeft, only);
    }
  }

  /** E8, E9. */
  private addMelee(ways: readonly Way[], { foe, melee }: Rival): void {
    const { outlook } = this;
    const { judge, mech, frame, speed } = outlook;
    const spots = ways.filter(({ hex }) => distance(hex, foe.hex) === 1 && !contactRefusal(judge, hex, foe, 'E8'));
    if (spots.length === 0) return;
    const target = foe.id;
    const charged = exchangeWorth({ ...judge, state: whileCharging(judge).state }, mech, foe);
    if (Math.max(melee, charged) <= 0) return;
    for (const spot of new Set([...spots.slice(0, 1), ...this.best(spots, 1)])) {
      if (spot.cost <= frame.mp) {
        const deed: Deed = { command: { type: 'melee', target }, full: true, harm: melee, besides: 0, heat: 0 };
        this.addAndLeave(moveAlong(spot), spot.hex, this.toll(spot), mech.prone ? 0 : frame.mp - spot.cost, deed);
      }
      let start = spot;
      while (start.from && spot.cost - start.from.cost <= speed) start = start.from;
      if (start === spot || start.cost > frame.mp) continue;
      const command: Answer = { type: 'charge', target, route: routeOf(spot).slice(routeOf(start).length) };
      const deed = { command, full: true, harm: charged, besides: 0, heat: judge.pack.numbers.activation.chargeHeat };
      this.addAndLeave(moveAlong(start), spot.hex, this.toll(spot), frame.mp - start.cost, deed);
    }
  }

  plan(): void {
    const { outlook, can, breadth } = this;
    const { judge, mech, frame, origin, speed, rivals } = outlook;
    const { mp, actionsLeft } = frame;
    const boosted = actionsLeft - (can.boost && freeThrough(judge, mech, 'boost') ? 0 : 1);
    const ways = waysOf(judge, mech, mech.prone ? 0 : mp + (can.boost || can.full ? speed : 0));
    const near = ways.filter(({ cost }) => cost <= mp);
    const shots = new Array<number | undefined>(HEX_COUNT);
    const shot = ({ hex }: Way): number => (shots[hex] ??= this.roughShot(hex));
    const shoots = can.fire && rivals.some(({ ours }) => ours);

    const rests = this.best(near, breadth);
    const posts = shoots ? this.best(near, breadth + 1, shot) : [];
    for (const way of new Set([...rests, ...posts, ...(outlook.hasMoved || breadth > 1 ? near.slice(0, 1) : [])])) {
      this.add(moveAlong(way), way.hex, [], way.hex, this.toll(way), actionsLeft);
    }
    for (const way of rests) {
      if (way.from && this.turns.isOpen(actionsLeft))
        this.add([], origin, moveAlong(way), way.hex, this.toll(way), actionsLeft);
    }
    if (shoots) {
      // Step out, shoot and step back.
      const gain = (way: Way): number => shot(way) - this.toll(way) - 0.02 * way.cost;
      const peek = near.reduce((best, way) => (way.cost < mp && gain(way) > gain(best) ? way : best));
      if (peek.from) this.addAndLeave(moveAlong(peek), peek.hex, this.toll(peek), mp - peek.cost);
    }
    if (can.boost) {
      // A shot can make up for only so much ground, so most of a long reach needs no look along the sights.
      const punch = shoots && boosted > 0 ? Math.max(...rivals.map(({ ours }) => ours?.punch(1) ?? 0)) : 0;
      const dashes = [
        ...this.best(ways, breadth),
        ...(punch > 0 ? this.best([...posts, ...ways], 1, shot, punch) : []),
      ];
      for (const way of new Set(dashes.filter(({ cost }) => cost > mp))) {
        const dash: Answer[] = [{ type: 'boost' }, ...moveAlong(way)];
        this.add(dash, way.hex, [], way.hex, this.toll(way), boosted);
        if (shoots && boosted > 0 && this.roughShot(origin) > 0)
          this.add([], origin, dash, way.hex, this.toll(way), boosted);
      }
    }
    if (can.full) for (const rival of rivals) this.addMelee(ways, rival);
  }
}

/** The active mech's plans, the best first. There is always one. */
export function plansFor(judge: Judge, breadth = 1): Turn[] {
  const planner = new Planner(judge, breadth);
  planner.plan();
  return planner.plans.sort((a, b) => b.worth - a.worth);
}
