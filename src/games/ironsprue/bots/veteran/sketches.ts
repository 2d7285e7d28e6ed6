import { distance, type Hex } from '../../../../engine/core/hex';
import { budgetRefusal, freeThrough } from '../../../../engine/ironsprue/flow/activation';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { mayHave, whileCharging } from '../../../../engine/ironsprue/mech/abilities';
import { flies, reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { contactRefusal } from '../../../../engine/ironsprue/melee/exchange';
import { routeOf, type Way, waysOf } from '../../../../engine/ironsprue/movement/reach';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { grappleChance } from '../../../../engine/ironsprue/odds/melee';
import { exchangeWorth } from './exchange';
import type { Outlook } from './outlook';
import { Places } from './places';
import type { Rival } from './rival';
import type { Deed } from './shots';
import { anchorOf } from './worth';

/** What a second thought about where to act from must gain, so that a mech does not shuffle about. */
const DITHERING = 0.08;
/** About what a spare action adds: as a share of a shot and of the danger, and for a full reactor. */
const SPARE = { shot: 0.25, danger: 0.12, heat: 0.25 };

/** The outline of a plan: it takes its `boosts`, walks its `approach`, acts in `post`, and walks on to `end`. */
export interface Sketch {
  boosts: number;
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
  readonly can: Record<'fire' | 'full', boolean>;
  private readonly sketches: Sketch[] = [];
  private readonly ways: Way[];
  /** The best places to end that have been found. */
  private readonly rests: Way[] = [];
  /** How many Boosts it weighs, and how many of them an Ability pays for. */
  private readonly boosts: number;
  private readonly freeBoosts: number;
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
      full: !budgetRefusal(judge, mech, 'aimedShot'),
    });
    this.freeBoosts = Number(freeThrough(judge, mech, 'boost') !== undefined);
    const allowed = judge.pack.numbers.activation.boosts - frame.taken.filter((done) => done === 'boost').length;
    const most = mech.prone || speed === 0 ? 0 : Math.min(allowed, frame.actionsLeft + this.freeBoosts);
    const surveyed = this.boostsToSurvey(most);
    this.boosts = Math.max(surveyed, Math.min(1, most));
    const charges = can.full && rivals.some(({ foe, melee }) => melee > 0 && this.isInCharge(foe));
    this.ways = waysOf(judge, mech, mech.prone ? 0 : frame.mp + speed * Math.max(surveyed, Number(charges)));
    outlook.survey(this.ways);
    if (can.fire) for (const { ours } of rivals) if (ours) this.punch = Math.max(this.punch, ours.punch(1));
  }

  /**
   * How many Boosts' worth of ground is looked over, out of those that it can take. That is dear, so it is done only on
   * the way to a zone, in danger, with no shot at hand, or when a Boost is free.
   */
  private boostsToSurvey(most: number): number {
    if (most === 0) return 0;
    const { outlook } = this;
    const { judge, frame, origin, speed } = outlook;
    const needed = Math.ceil((outlook.zones.toGoal(origin, frame.mp + most * speed) - frame.mp) / speed);
    const roams = this.breadth > 1 || outlook.danger(origin) > judge.weights.panic || outlook.shot(origin) === 0;
    return Math.min(most, Math.max(needed, this.freeBoosts, Number(roams)));
  }

  private isInCharge(foe: Mech): boolean {
    const { origin, frame, speed } = this.outlook;
    return distance(origin, foe.hex) <= frame.mp + speed + 1;
  }

  /** Keeps a sketch, unless a better one acts in the same way. With more breadth, it must end in the same hex too. */
  private keep(sketch: Sketch): void {
    const { boosts, post, end, deed } = sketch;
    const at = this.sketches.findIndex(
      (other) =>
        other.post === post &&
        other.boosts === boosts &&
        other.deed === deed &&
        (other.end === end || this.breadth === 1),
    );
    if (at < 0) this.sketches.push(sketch);
    else if (sketch.worth > (this.sketches[at] as Sketch).worth) this.sketches[at] = sketch;
    this.bestWorth = Math.max(this.bestWorth, sketch.worth);
  }

  /** What it is worth to go by the end of one way to the end of another. If it `walksFirst`, it does so before it acts. */
  private standingOf(by: Way, rest: Way, walksFirst: boolean): number {
    const { outlook, places } = this;
    const tolls = Math.max(places.toll(by), places.toll(rest)) + (walksFirst && outlook.hasMoved ? DITHERING : 0);
    return outlook.ground(rest.hex) - outlook.danger(rest.hex) - tolls;
  }

  /** Adds the plan that acts at the end of one way and rests at the end of another. */
  private add(approach: Way, rest: Way, boosts: number, actions: number): void {
    const { outlook } = this;
    const { frame, judge, mech } = outlook;
    const danger = outlook.danger(rest.hex);
    const standing = this.standingOf(approach, rest, approach.from !== null && actions > 0);
    const shot = this.can.fire && actions > 0 ? judge.weights.eagerness * outlook.shot(approach.hex) : 0;
    const hot = mech.heat / Math.max(1, reactorCap(mech));
    const spare = Math.min(2, shot > 0 ? actions - 1 : actions);
    const worth = standing + shot + spare * (SPARE.shot * shot + SPARE.danger * danger + SPARE.heat * hot);
    const mp = frame.mp + boosts * outlook.speed - approach.cost;
    this.keep({ boosts, approach, post: approach.hex, end: rest.hex, mp, actions, deed: null, standing, worth });
  }

  private mayMatter(gain: number): boolean {
    return this.bestStanding + gain > this.bestWorth - this.slack;
  }

  private addFight(approach: Way, spot: Way, deed: Deed): void {
    const { outlook, places } = this;
    const { frame } = outlook;
    if (!this.mayMatter(deed.harm + deed.besides - places.toll(spot))) return;
    const mp = frame.mp - approach.cost;
    const rest = places.onFrom(this.ways, spot, outlook.mech.prone ? 0 : mp);
    const standing = this.standingOf(spot, rest, approach.from !== null);
    const worth = standing + deed.harm + deed.besides;
    const actions = frame.actionsLeft;
    this.keep({ boosts: 0, approach, post: spot.hex, end: rest.hex, mp, actions, deed, standing, worth });
  }

  /** E8, E9. */
  private addFights({ foe, melee }: Rival): void {
    const { judge, mech, frame, speed, origin } = this.outlook;
    if (!this.isInCharge(foe)) return;
    this.outlook.standAt(origin);
    const gifted = mech.spec.pilot.ability.when.kind === 'charging' || mayHave(judge, mech, 'meleeDice');
    const charged = gifted ? exchangeWorth({ ...judge, state: whileCharging(judge).state }, mech, foe) : melee;
    const anchor = judge.weights.shoving * anchorOf(judge, foe);
    const besides = anchor > 0 ? anchor * grappleChance(judge, mech, foe) : 0;
    const most = Math.max(melee, charged) + besides;
    if (most <= 0 || !this.mayMatter(most)) return;
    const spots = this.ways.filter(({ hex }) => distance(hex, foe.hex) === 1 && !contactRefusal(judge, hex, foe, 'E8'));
    const target = foe.id;
    for (const spot of new Set([...spots.slice(0, 1), ...this.places.best(spots, 1)])) {
      if (spot.cost <= frame.mp)
        this.addFight(spot, spot, { command: { type: 'melee', target }, full: true, harm: melee, besides, heat: 0 });
      let start = spot;
      // A mech that flies cannot stop everywhere along its way.
      for (let at = spot.from; at && spot.cost - at.cost <= speed; at = at.from)
        if (!flies(mech) || this.ways.includes(at)) start = at;
      if (start === spot || start.cost > frame.mp) continue;
      const command: Answer = { type: 'charge', target, route: routeOf(spot).slice(routeOf(start).length) };
      const heat = judge.pack.numbers.activation.chargeHeat;
      this.addFight(start, spot, { command, full: true, harm: charged, besides, heat });
    }
  }

  /** Adds the plans that take so many Boosts: to the best places to end, to shoot on the way, and to shoot from. */
  private addWalks(boosts: number): void {
    const { outlook, places, breadth, ways, rests } = this;
    const { frame, speed } = outlook;
    const [stay] = ways as [Way];
    const mp = frame.mp + boosts * speed;
    const actions = frame.actionsLeft - Math.max(0, boosts - this.freeBoosts);
    const ends = this.waysCosting(boosts === 0 ? 0 : mp - speed + 1, mp);
    const least = breadth > 1 ? -Infinity : boosts > 0 ? this.bestStanding : places.floor(ends);
    const found = places.best(ends, breadth, 0, least);
    for (const rest of found) {
      rests.push(rest);
      this.bestStanding = Math.max(this.bestStanding, places.standing(rest));
      this.add(rest, rest, boosts, actions);
      // A Lock On may need the sight that it has now.
      if (boosts === 0 && outlook.rivals.some(({ ours }) => ours)) this.add(stay, rest, boosts, actions);
    }
    if (this.punch === 0 || actions === 0) return;
    for (const rest of rests) {
      const post = places.onTheWay(ways, rest.hex, mp, outlook.hasMoved ? DITHERING : 0);
      const needsBoost = boosts === 0 || !places.isOnTheWay(post, rest.hex, mp - speed);
      if (needsBoost && outlook.shot(post.hex) > 0) this.add(post, rest, boosts, actions);
    }
    const toBeat = breadth > 1 ? -Infinity : boosts > 0 ? this.bestWorth : this.bestStanding;
    for (const post of places.best(ends, breadth, this.punch, toBeat)) this.add(post, post, boosts, actions);
    const peek = places.peek(ways, mp);
    const gain = (actions > 1 ? 1 + SPARE.shot : 1) * outlook.judge.weights.eagerness * outlook.shot(peek.hex);
    if (gain > 0 && this.bestStanding + gain > this.bestWorth)
      this.add(peek, places.onFrom(ways, peek, mp - peek.cost), boosts, actions);
  }

  /** Those of some ways that end on ground that has been looked over. */
  surveyed(ways: readonly Way[]): Way[] {
    const known = new Set(this.ways.map(({ hex }) => hex));
    return ways.filter(({ hex }) => known.has(hex));
  }

  private waysCosting(least: number, most: number): Way[] {
    return this.ways.filter(({ cost }) => cost >= least && cost <= most);
  }

  /** The sketches within the slack of the best, the best first. There is always one. */
  sketch(): Sketch[] {
    const { outlook, can } = this;
    const [stay] = this.ways as [Way];
    for (let boosts = 0; boosts <= this.boosts; boosts++) this.addWalks(boosts);
    if (outlook.hasMoved || this.breadth > 1) this.add(stay, stay, 0, outlook.frame.actionsLeft);
    if (can.full) for (const rival of outlook.rivals) this.addFights(rival);
    return this.sketches.filter(({ worth }) => worth >= this.bestWorth - this.slack).sort((a, b) => b.worth - a.worth);
  }
}
