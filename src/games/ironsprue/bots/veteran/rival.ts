import { distance, type Hex } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { Battery } from './battery';
import { exchangeWorth } from './exchange';
import { pointsAt } from './schedule';
import { type WalkCosts, walksOf } from './walks';
import { appraisalOf, type Judge } from './worth';

/** An enemy as the active mech sees it. */
export class Rival {
  /** The active mech's guns against it, and its own in return. Null if they are too far apart to matter. */
  readonly ours: Battery | null;
  readonly theirs: Battery | null;
  /** What an exchange with it gains the active mech. */
  readonly melee: number;
  readonly walk: WalkCosts;
  readonly vantages: readonly Hex[];
  /** How far away, in MP, it can begin an exchange, and how much that is feared. */
  readonly lunge: number;
  private readonly mauling: number;
  /** The least that it is expected to do to a hex within `hunt` hexes of it. */
  private readonly lurking: number;
  private readonly hunt: number;
  private readonly roaming: number;
  private readonly distraction: number;
  /** What it could do to one of the active mech's allies instead. */
  private readonly elsewhere: number = 0;

  /** The active `mech` can still cover so many hexes at most. */
  constructor(
    judge: Judge,
    mech: Mech,
    readonly foe: Mech,
    range: number,
  ) {
    const { weights } = judge;
    const { numbers } = judge.pack;
    const pace = speed(mech, numbers);
    const stride = speed(foe, numbers);
    const mp = stride + (foe.enraged ? numbers.activation.enragedMp : 0);
    const walks = walksOf(judge, foe);
    const gap = distance(mech.hex, foe.hex) - range;
    const { rounds, armament } = appraisalOf(judge, foe);
    this.lunge = rounds > 0 ? mp + stride + 1 : 0;
    this.ours = gap <= appraisalOf(judge, mech).armament.reach + pace ? new Battery(judge, mech, foe) : null;
    this.theirs = rounds > 0 && gap <= armament.reach + mp ? new Battery(judge, foe, mech) : null;
    this.melee = gap <= Math.max(this.lunge, 2 * pace) ? exchangeWorth(judge, mech, foe) : 0;
    this.walk = walks.from(foe.hex);
    this.vantages = walks.vantages(foe.hex, mp);
    const fights = !foe.slowed || numbers.stress.slowedActions >= numbers.activation.quickActions;
    this.mauling = fights ? Math.max(0, -this.melee) * weights.mauling : 0;
    this.lurking = weights.lurking * (this.theirs?.punch() ?? 0);
    this.hunt = armament.reach + mp;
    this.roaming = pointsAt(judge, foe.hex) > 0 ? weights.straying : weights.roaming;
    this.distraction = weights.distraction;
    for (const { hex } of alliesOf(judge.state, mech)) this.elsewhere = Math.max(this.elsewhere, this.reaching(hex));
  }

  private reaching(hex: Hex): number {
    const { theirs } = this;
    const fight = (this.walk[hex] as number) <= this.lunge ? this.mauling : 0;
    if (!theirs || distance(this.foe.hex, hex) > this.hunt) return fight;
    const still = theirs.worth(this.foe.hex, hex, false);
    return Math.max(
      fight,
      this.lurking,
      still + this.roaming * Math.max(0, theirs.bestFrom(this.vantages, hex) - still),
    );
  }

  /** The harm that it is expected to do to the active mech in a hex, beyond what it would do anyway. */
  threat(hex: Hex): number {
    const harm = this.reaching(hex);
    return harm - this.distraction * Math.min(harm, this.elsewhere);
  }
}
