import { distance, type Hex, HEX_COUNT } from '../../../../engine/core/hex';
import { areBonded } from '../../../../engine/ironsprue/build/kinship';
import { bonusOf, mayHave } from '../../../../engine/ironsprue/mech/abilities';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf, enemiesOf, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { ActivationFrame, Mech } from '../../../../engine/ironsprue/model/state';
import type { Way } from '../../../../engine/ironsprue/movement/reach';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { Rival } from './rival';
import { NO_WAY, type WalkCosts } from './walks';
import { appraisalOf, type Judge, judging } from './worth';
import { groundOf } from './zones';
import type { Ground } from './goals';
import { goalHexes } from '../../../../engine/ironsprue/battle/areas';
import { exitCount } from '../../../../engine/ironsprue/battle/goals';

/** The pull of each MP between a mech and its nearest enemy, which keeps a game with no zones from standing still. */
const RESTLESSNESS = 0.02;
/** Past so many MP from another mech, a taste for being near it or far from it makes no difference. */
const ARMS_LENGTH = 14;
const UNKNOWN = -1;

/** What is known of each hex. Every outlook reuses them, so only the newest can be asked. */
const grounds = new Float64Array(HEX_COUNT);
const dangers = new Float64Array(HEX_COUNT);
const shots = new Float64Array(HEX_COUNT);

/** What an attack on an enemy next time would be worth, if the mech is then `within` so many MP of it. */
interface Appetite {
  walk: WalkCosts;
  worth: number;
  within: number;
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
  readonly zones: Ground;
  private readonly partner: Mech | undefined;
  private readonly gifted: boolean;
  /** L3. Where it would leave the battle, and so be out of harm's way. */
  private readonly exit: readonly Hex[];

  constructor({ pack, state, weights, stakes }: Judge) {
    const frame = (this.frame = { ...frameOf(state, 'activation') });
    const mech = (this.mech = { ...mechOf(state, frame.mech) });
    const mechs = state.mechs.with(mech.id, mech);
    const judge = (this.judge = judging({ pack, state: { ...state, mechs, frames: [frame] } }, weights, stakes));
    this.origin = mech.hex;
    this.hasMoved = frame.moved;
    this.speed = speed(mech, pack.numbers);
    const range = frame.mp + this.speed * Math.min(frame.actionsLeft, pack.numbers.activation.boosts);
    this.rivals = enemiesOf(state, mech).map((foe) => new Rival(judge, mech, foe, range));
    this.partner = alliesOf(state, mech).find(({ spec }) => areBonded(spec.pilot, mech.spec.pilot));
    this.zones = groundOf(judge, mech);
    this.gifted = mayHave(judge, mech, 'attackDice');
    this.exit = mech.side === 0 && exitCount(state) ? goalHexes(judge) : [];
    dangers.fill(UNKNOWN);
    shots.fill(UNKNOWN);
  }

  standAt(hex: Hex): void {
    this.mech.hex = hex;
    this.frame.moved = this.hasMoved || hex !== this.origin;
  }

  private appetites(): Appetite[] {
    const { judge, mech } = this;
    const appetites: Appetite[] = [];
    if (appraisalOf(judge, mech).rounds === 0) return appetites;
    for (const { walk, ours, melee } of this.rivals) {
      if (ours) appetites.push({ walk, worth: judge.weights.prospect * ours.punch(), within: ours.reach });
      if (melee > 0) appetites.push({ walk, worth: judge.weights.stalking * melee, within: this.speed + 1 });
    }
    return appetites;
  }

  private isByPartner(hex: Hex): boolean {
    return !!this.partner && distance(hex, this.partner.hex) <= this.judge.pack.numbers.activation.bondRange;
  }

  /** Works out the `ground` at the end of each way. */
  survey(ways: readonly Way[]): void {
    const { judge, zones } = this;
    const { weights } = judge;
    const { height } = boardIn(judge);
    const appetites = this.appetites();
    const allies = alliesOf(judge.state, this.mech);
    const cohesion = appetites.length > 0 ? weights.cohesion : 0;
    const fading = 1 / (2 * this.speed + 1);
    const perch = appetites.length > 0 ? weights.perch : 0;
    for (const { hex } of ways) {
      let prospect = 0;
      for (const { walk, worth, within } of appetites) {
        const beyond = (walk[hex] as number) - within;
        const hope = beyond > 0 ? worth * (1 - beyond * fading) : worth;
        if (hope > prospect) prospect = hope;
      }
      let nearest = NO_WAY;
      let contact = ARMS_LENGTH;
      for (const { walk, ours } of this.rivals) {
        const away = walk[hex] as number;
        nearest = Math.min(nearest, Math.max(away, ours ? ours.reach : 0));
        contact = Math.min(contact, away);
      }
      let apart = ARMS_LENGTH;
      for (const ally of allies) apart = Math.min(apart, distance(hex, ally.hex));
      const pull = RESTLESSNESS * nearest + weights.closing * contact + cohesion * apart;
      const company = this.isByPartner(hex) ? weights.company : 0;
      grounds[hex] = weights.zones * zones.at(hex) + prospect + company + perch * (height[hex] as number) - pull;
    }
  }

  /** What ending in a surveyed hex is worth, danger aside: zones, and being well placed to attack next time. */
  ground(hex: Hex): number {
    return grounds[hex] as number;
  }

  /** The harm that the mech expects before it next acts, if it ends in a hex. Never negative. */
  danger(hex: Hex): number {
    if (dangers[hex] === UNKNOWN) this.fear(hex);
    return dangers[hex] as number;
  }

  private fear(hex: Hex): void {
    const { caution, crossfire } = this.judge.weights;
    let total = 0;
    let worst = 0;
    for (const rival of this.rivals) {
      const threat = rival.threat(hex);
      total += threat;
      if (threat > worst) worst = threat;
    }
    dangers[hex] = this.exit.includes(hex) ? 0 : caution * worst + crossfire * (total - worst);
  }

  /** About what the best shot from a hex is worth. */
  shot(hex: Hex): number {
    if (shots[hex] === UNKNOWN) this.aim(hex);
    return shots[hex] as number;
  }

  private aim(hex: Hex): void {
    const { judge, mech, frame } = this;
    const bond = this.isByPartner(hex) ? judge.pack.numbers.conditions.bond : 0;
    this.standAt(hex);
    let best = 0;
    for (const { foe, ours } of this.rivals) {
      if (!ours) continue;
      const plain = ours.worth(hex, foe.hex, frame.moved, bond);
      const more = plain > 0 && this.gifted ? bonusOf(judge, mech, 'attackDice', foe) : 0;
      best = Math.max(best, more === 0 ? plain : ours.worth(hex, foe.hex, frame.moved, bond + more));
    }
    shots[hex] = best;
  }
}
