import { distance, type Hex } from '../../../../engine/core/hex';
import { budgetRefusal, freeThrough } from '../../../../engine/ironsprue/flow/activation';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { mayHave, whileCharging } from '../../../../engine/ironsprue/mech/abilities';
import { contactRefusal } from '../../../../engine/ironsprue/melee/exchange';
import { routeOf, type Way, waysOf } from '../../../../engine/ironsprue/movement/reach';
import { grappleChance } from '../../../../engine/ironsprue/odds/melee';
import { exchangeWorth } from './exchange';
import type { Outlook } from './outlook';
import { Places } from './places';
import type { Rival } from './rival';
import type { Deed } from './shots';
import { isAnchored } from './worth';

/** What a second thought about where to act from must gain, so that a mech does not shuffle about. */
const DITHERING = 0.08;
/** About what a spare action adds: as a share of a shot, and of the danger. */
const SPARE = { shot: 0.25, danger: 0.12 };

/** The outline of a plan: it may Boost, walks its `approach`, acts in `post`, and walks on to `end`. */
export interface Sketch {
  boost: boolean;
  approach: Way;
  post: Hex;
  end: Hex;
  /** The MP and the actions that it has in `post`. */
  mp: number;
  actions: number;
  /** What it does there, if that is settled. */
  deed: Deed | null;
  /** What ending in `end` is worth, less the tolls on the way, and a guess at that and the actions together. */
  standing: number;
  worth: number;
}

/** Outlines the active mech's likeliest plans, by quick estimates. */
export class Sketcher {
  readonly places: Places;
  readonly can: Record<'fire' | 'boost' | 'full', boolean>;
  private readonly sketches: Sketch[] = [];
  private readonly ways: Way[];
  /** The most that any shot is taken to be worth. */
  private readonly punch: number = 0;
  private bestStanding = -Infinity;
  private bestWorth = -Infinity;

  /** `breadth` is how many places of each kind are kept, and `slack` how far behind the best a sketch may be. */
  constructor(
    private readonly outlook: Outlook,
    private readonly breadth: number,
    private readonly slack: number,
  ) {
    const { judge, mech, frame, speed, rivals } = outlook;
    this.places = new Places(outlook);
    const can = (this.can = {
      fire: !budgetRefusal(judge, mech, 'fire'),
      boost: !budgetRefusal(judge, mech, 'boost') && !mech.prone,
      full: !budgetRefusal(judge, mech, 'aimedShot'),
    });
    this.ways = waysOf(judge, mech, mech.prone ? 0 : frame.mp + (can.boost || can.full ? speed : 0));
    outlook.survey(this.ways);
    if (can.fire) for (const { ours } of rivals) if (ours) this.punch = Math.max(this.punch, ours.punch(1));
  }

  private keep(sketch: Sketch): void {
    const { boost, post, end, deed } = sketch;
    const isSame = (other: Sketch): boolean =>
      other.post === post && other.end === end && other.boost === boost && other.deed === deed;
    if (this.sketches.some(isSame)) return;
    this.sketches.push(sketch);
    this.bestWorth = Math.max(this.bestWorth, sketch.worth);
  }

  /** Adds the plan that acts at the end of one way and rests at the end of another. */
  private add(approach: Way, rest: Way, boost: boolean, actions: number): void {
    const { outlook, places } = this;
    const { frame, judge } = outlook;
    const danger = outlook.danger(rest.hex);
    const dithers = approach.from && outlook.hasMoved && actions > 0 ? DITHERING : 0;
    const tolls = Math.max(places.toll(approach), places.toll(rest));
    const standing = outlook.ground(rest.hex) - danger - tolls - dithers;
    const shot = this.can.fire && actions > 0 ? judge.weights.eagerness * outlook.shot(approach.hex) : 0;
    const spare = Math.min(2, shot > 0 ? actions - 1 : actions);
    const worth = standing + shot + spare * (SPARE.shot * shot + SPARE.danger * danger);
    const mp = frame.mp + (boost ? outlook.speed : 0) - approach.cost;
    this.keep({ boost, approach, post: approach.hex, end: rest.hex, mp, actions, deed: null, standing, worth });
  }

  /** The ways on from a hex with so many MP. */
  onward(hex: Hex, mp: number): Way[] {
    const { judge, mech } = this.outlook;
    this.outlook.standAt(hex);
    return waysOf(judge, mech, mech.prone ? 0 : mp);
  }

  private restAfter(hex: Hex, mp: number): Way {
    return this.places.best(this.onward(hex, mp), 1)[0] as Way;
  }

  private mayMatter(gain: number): boolean {
    return this.bestStanding + gain > this.bestWorth - this.slack;
  }

  private addFight(approach: Way, spot: Way, deed: Deed): void {
    const { outlook, places } = this;
    const { frame } = outlook;
    if (!this.mayMatter(deed.harm + deed.besides - places.toll(spot))) return;
    const mp = frame.mp - approach.cost;
    const rest = this.restAfter(spot.hex, mp);
    const standing = places.standing(rest) - places.toll(spot) - (approach.from && outlook.hasMoved ? DITHERING : 0);
    const worth = standing + deed.harm + deed.besides;
    const actions = frame.actionsLeft;
    this.keep({ boost: false, approach, post: spot.hex, end: rest.hex, mp, actions, deed, standing, worth });
  }

  /** E8, E9. */
  private addFights({ foe, melee }: Rival): void {
    const { judge, mech, frame, speed, origin } = this.outlook;
    if (distance(origin, foe.hex) > frame.mp + speed + 1) return;
    this.outlook.standAt(origin);
    const gifted = mech.spec.pilot.ability.when.kind === 'charging' || mayHave(judge, mech, 'meleeDice');
    const charged = gifted ? exchangeWorth({ ...judge, state: whileCharging(judge).state }, mech, foe) : melee;
    const besides = isAnchored(judge, foe)
      ? judge.weights.shoving * judge.pack.numbers.game.zonePoints * grappleChance(judge, mech, foe)
      : 0;
    const most = Math.max(melee, charged) + besides;
    if (most <= 0 || !this.mayMatter(most)) return;
    const spots = this.ways.filter(({ hex }) => distance(hex, foe.hex) === 1 && !contactRefusal(judge, hex, foe, 'E8'));
    const target = foe.id;
    for (const spot of new Set([...spots.slice(0, 1), ...this.places.best(spots, 1)])) {
      if (spot.cost <= frame.mp)
        this.addFight(spot, spot, { command: { type: 'melee', target }, full: true, harm: melee, besides, heat: 0 });
      let start = spot;
      while (start.from && spot.cost - start.from.cost <= speed) start = start.from;
      if (start === spot || start.cost > frame.mp) continue;
      const command: Answer = { type: 'charge', target, route: routeOf(spot).slice(routeOf(start).length) };
      const heat = judge.pack.numbers.activation.chargeHeat;
      this.addFight(start, spot, { command, full: true, harm: charged, besides, heat });
    }
  }

  /** Adds the plans that end on one of these ways, and shoot there or on the way there. */
  private addWalks(ends: readonly Way[], boost: boolean, actions: number): void {
    const { outlook, places, breadth, ways } = this;
    const mp = outlook.frame.mp + (boost ? outlook.speed : 0);
    const shoots = this.punch > 0 && actions > 0;
    const least = breadth > 1 ? -Infinity : boost ? this.bestStanding : places.floor(ends);
    for (const rest of places.best(ends, breadth, 0, least)) {
      this.bestStanding = Math.max(this.bestStanding, places.standing(rest));
      const post = shoots ? places.onTheWay(ways, rest.hex, mp, outlook.hasMoved ? DITHERING : 0) : (ways[0] as Way);
      const fires = shoots && outlook.shot(post.hex) > 0;
      if (!fires || breadth > 1) this.add(rest, rest, boost, actions);
      if (fires || (!boost && outlook.rivals.some(({ ours }) => ours))) this.add(post, rest, boost, actions);
    }
    if (!shoots) return;
    const toBeat = breadth > 1 ? -Infinity : boost ? this.bestWorth : this.bestStanding;
    for (const post of places.best(ends, breadth, this.punch, toBeat)) this.add(post, post, boost, actions);
  }

  /** The sketches within the slack of the best, the best first. There is always one. */
  sketch(): Sketch[] {
    const { outlook, places, ways, can } = this;
    const { judge, mech, frame } = outlook;
    const { mp, actionsLeft } = frame;
    const boosted = actionsLeft - (can.boost && freeThrough(judge, mech, 'boost') ? 0 : 1);
    const far = ways.findIndex(({ cost }) => cost > mp);
    const [stay] = ways as [Way];
    this.addWalks(far < 0 ? ways : ways.slice(0, far), false, actionsLeft);
    if (outlook.hasMoved || this.breadth > 1) this.add(stay, stay, false, actionsLeft);
    if (this.punch > 0) {
      const peek = places.peek(ways, mp);
      const gain = (1 + SPARE.shot) * judge.weights.eagerness * outlook.shot(peek.hex);
      if (peek.from && this.bestStanding + gain > this.bestWorth)
        this.add(peek, this.restAfter(peek.hex, mp - peek.cost), false, actionsLeft);
    }
    if (can.boost && far >= 0) this.addWalks(ways.slice(far), true, boosted);
    if (can.full) for (const rival of outlook.rivals) this.addFights(rival);
    return this.sketches.filter(({ worth }) => worth >= this.bestWorth - this.slack).sort((a, b) => b.worth - a.worth);
  }
}
