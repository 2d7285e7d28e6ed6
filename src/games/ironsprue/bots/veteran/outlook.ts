import { distance, type Hex, HEX_COUNT } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { enemiesOf, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { ActivationFrame, Mech } from '../../../../engine/ironsprue/model/state';
import { Battery } from './battery';
import { exchangeWorth } from './exchange';
import { armamentOf } from './firepower';
import { NO_WAY, type WalkCosts, walksOf } from './walks';
import { appraisalOf, type Judge, judging } from './worth';
import { zoneWorth } from './zones';

/** The pull of each MP between a mech and its nearest enemy, which keeps a game with no zones from standing still. */
const RESTLESSNESS = 0.02;

/** An enemy as the active mech sees it. */
export interface Rival {
  foe: Mech;
  /** The active mech's guns against it, and its own in return. Null if they are too far apart to matter. */
  ours: Battery | null;
  theirs: Battery | null;
  /** What an exchange with it gains the active mech. */
  melee: number;
  walk: WalkCosts;
  /** How far away, in MP, it can begin an exchange. */
  lunge: number;
  vantages: Hex[];
}

/** The board as the active mech sees it. Its scene is a copy in which `standAt` moves that mech about. */
export class Outlook {
  readonly judge: Judge;
  readonly mech: Mech;
  readonly frame: ActivationFrame;
  readonly origin: Hex;
  readonly speed: number;
  readonly rivals: Rival[];
  readonly hasMoved: boolean;
  private readonly zones: (hex: Hex) => number;
  private readonly dangers = new Array<number | undefined>(HEX_COUNT);
  private readonly grounds = new Array<number | undefined>(HEX_COUNT);
  private readonly appetites: { walk: WalkCosts; worth: number; within: number }[] = [];

  constructor({ pack, state, weights }: Judge) {
    this.frame = { ...frameOf(state, 'activation') };
    this.mech = { ...mechOf(state, this.frame.mech) };
    const mechs = state.mechs.map((mech) => (mech.id === this.mech.id ? this.mech : mech));
    this.judge = judging({ pack, state: { ...state, mechs, frames: [this.frame] } }, weights);
    this.origin = this.mech.hex;
    this.hasMoved = this.frame.moved;
    this.speed = speed(this.mech, pack.numbers);
    this.rivals = enemiesOf(state, this.mech).map((foe) => this.size(foe));
    this.zones = zoneWorth(this.judge, this.mech);
    if (appraisalOf(this.judge, this.mech).rounds === 0) return;
    for (const { walk, ours, melee } of this.rivals) {
      if (ours) this.appetites.push({ walk, worth: ours.punch(), within: ours.reach });
      if (melee > 0) this.appetites.push({ walk, worth: melee, within: this.speed + 1 });
    }
  }

  private size(foe: Mech): Rival {
    const { judge, mech } = this;
    const { numbers } = judge.pack;
    const stride = speed(foe, numbers);
    const mp = stride + (foe.enraged ? numbers.activation.enragedMp : 0);
    const walks = walksOf(judge, foe);
    const gap = distance(mech.hex, foe.hex) - this.frame.mp - (this.frame.actionsLeft > 0 ? this.speed : 0);
    const acts = appraisalOf(judge, foe).rounds > 0;
    const lunge = acts ? mp + stride + 1 : 0;
    return {
      foe,
      ours: gap <= armamentOf(judge, mech).reach + this.speed ? new Battery(judge, mech, foe) : null,
      theirs: acts && gap <= armamentOf(judge, foe).reach + mp ? new Battery(judge, foe, mech) : null,
      melee: gap <= Math.max(lunge, 2 * this.speed) ? exchangeWorth(judge, mech, foe) : 0,
      walk: walks.from(foe.hex),
      lunge,
      vantages: walks.vantages(foe.hex, mp),
    };
  }

  standAt(hex: Hex): void {
    this.mech.hex = hex;
    this.frame.moved = this.hasMoved || hex !== this.origin;
  }

  /** What ending in a hex is worth, danger aside: zones, and being near enough to attack next time. */
  ground(hex: Hex): number {
    return (this.grounds[hex] ??= this.survey(hex));
  }

  private survey(hex: Hex): number {
    let prospect = 0;
    let nearest = NO_WAY;
    for (const { walk, worth, within } of this.appetites) {
      const beyond = Math.max(0, (walk[hex] ?? NO_WAY) - within) / (2 * this.speed + 1);
      prospect = Math.max(prospect, worth * (1 - beyond));
    }
    for (const { walk, ours } of this.rivals)
      nearest = Math.min(nearest, Math.max(walk[hex] ?? NO_WAY, ours?.reach ?? 0));
    return this.zones(hex) + this.judge.weights.prospect * prospect - RESTLESSNESS * nearest;
  }

  /** The harm that the mech expects before it next acts, if it ends in a hex. Never negative. */
  danger(hex: Hex): number {
    return (this.dangers[hex] ??= this.fear(hex));
  }

  private fear(hex: Hex): number {
    let total = 0;
    for (const { foe, theirs, melee, walk, lunge, vantages } of this.rivals) {
      const still = theirs?.worth(foe.hex, hex, false) ?? 0;
      let best = (walk[hex] ?? NO_WAY) <= lunge ? Math.max(still, -melee) : still;
      if (theirs) for (const from of vantages) best = Math.max(best, theirs.worth(from, hex, true));
      total += still + this.judge.weights.roaming * (best - still);
    }
    return this.judge.weights.caution * total;
  }
}
