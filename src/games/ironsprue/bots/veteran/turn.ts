import { distance, type Hex } from '../../../../engine/core/hex';
import { lockChance, ventAmount } from '../../../../engine/ironsprue/flow/actions';
import { freeThrough } from '../../../../engine/ironsprue/flow/activation';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { mayHave, partnerInRange } from '../../../../engine/ironsprue/mech/abilities';
import { isWorking, reactorCap, sensors, shields, speed } from '../../../../engine/ironsprue/mech/stats';
import { memo } from '../../../../engine/core/memo';
import { alliesOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Action, MechId } from '../../../../engine/ironsprue/model/terms';
import { sightIn } from '../../../../engine/ironsprue/scene';
import { Battery } from './battery';
import { heatCost, stressCost } from './heat';
import type { Outlook } from './outlook';
import type { Deed } from './shots';

/** The actions of an activation, in order, and what they are worth together. */
export interface Turn {
  worth: number;
  commands: Answer[];
}

/** An action that gains less than this is not worth the time that it takes to watch. */
const TRIFLE = 0.004;
const MINORS = ['lockOn', 'vent', 'brace', 'prepare'] as const;
type Minor = (typeof MINORS)[number];

/** E1, E3. Fits Lock On, Vent, Brace and Prepare around a deed. */
export class Turns {
  private readonly allowed: Record<Minor, number>;
  private free: Minor[];
  private readonly followUps = new Map<MechId, number>();
  private locks: { target: MechId; chance: number }[] = [];
  private vented = 0;
  private cover = 0;
  private backup = 0;

  constructor(private readonly outlook: Outlook) {
    const { judge, mech, frame } = outlook;
    const { repeats } = judge.pack.numbers.activation;
    const left = (action: Action, most: number): number => most - frame.taken.filter((done) => done === action).length;
    this.allowed = {
      lockOn: isWorking(mech, 'head') ? Math.min(1, left('lockOn', repeats)) : 0,
      vent: left('vent', repeats),
      brace: left('brace', 1),
      prepare: left('prepare', 1),
    };
    this.free = this.freeNow();
  }

  private freeNow(): Minor[] {
    const { judge, mech } = this.outlook;
    return mayHave(judge, mech, 'freeAction') ? MINORS.filter((action) => freeThrough(judge, mech, action)) : [];
  }

  /** Whether any of these actions can still be taken with so many paid for. */
  isOpen(actions: number): boolean {
    return actions > 0 || this.free.length > 0;
  }

  /** Takes in what can be done from a hex, which the outlook's mech is then left standing in. */
  actFrom(hex: Hex): void {
    const { judge, mech, rivals } = this.outlook;
    this.outlook.standAt(hex);
    this.free = this.freeNow();
    this.vented = ventAmount(judge, mech);
    this.locks = rivals
      .filter(({ foe }) => this.allowed.lockOn > 0 && !foe.locked && distance(hex, foe.hex) <= sensors(mech))
      .filter(({ foe }) => sightIn(judge, hex, foe.hex).clear)
      .map(({ foe }) => ({ target: foe.id, chance: lockChance(mech, foe) }));
    const reacts = mech.reaction || rivals.some(({ foe }) => foe.acted);
    this.cover = !reacts ? 0 : shields(mech).length > 0 ? judge.weights.guard : judge.weights.evade;
    const replies = reacts && partnerInRange(judge, mech) ? rivals : [];
    this.backup =
      judge.weights.backup * Math.max(0, ...replies.map(({ foe, ours }) => ours?.worth(hex, foe.hex, false) ?? 0));
  }

  /** What a Lock gives the allies that have yet to act this round. */
  private followUp(target: MechId): number {
    const { judge, mech } = this.outlook;
    return memo(this.followUps, target, () => {
      const foe = mechOf(judge.state, target);
      let gain = 0;
      for (const ally of alliesOf(judge.state, mech).filter(({ acted }) => !acted)) {
        const battery = new Battery(judge, ally, foe);
        const bears = battery.worth(ally.hex, foe.hex, false) > 0;
        const near = distance(ally.hex, foe.hex) <= battery.reach + speed(ally, judge.pack.numbers);
        const added = battery.punch(judge.pack.numbers.conditions.locked) - battery.punch();
        gain += judge.weights.followUp * added * (bears ? 1 : near ? 0.5 : 0);
      }
      return gain;
    });
  }

  private bestLock(deed: Deed | null): { target: MechId; worth: number } {
    const best = { target: 0, worth: 0 };
    for (const { target, chance } of this.locks) {
      const worth = chance * (this.followUp(target) + (deed?.lock?.target === target ? deed.lock.gain : 0));
      if (worth > best.worth) [best.target, best.worth] = [target, worth];
    }
    return best;
  }

  /** The cost of the Heat that a deed leaves, with so many Vents. They come first if that avoids Stress or wastes none. */
  private heating(gained: number, vents: number, danger: number): { cost: number; early: number } {
    const { judge, mech } = this.outlook;
    const stressed = mech.heat + gained > reactorCap(mech);
    const early = Math.min(vents, (stressed ? Math.ceil : Math.floor)(mech.heat / Math.max(1, this.vented)));
    const peak = Math.max(0, mech.heat - early * this.vented) + gained;
    const left = Math.min(peak, reactorCap(mech)) - (vents - early) * this.vented;
    return { cost: stressCost(judge, mech, peak, danger) + heatCost(judge, mech, left), early };
  }

  /** The best use of `actions` that includes a deed, for a mech that will end in so much `danger`. */
  around(deed: Deed | null, actions: number, danger: number): Turn {
    const gained = deed?.heat ?? 0;
    const lock = this.bestLock(deed);
    const taken = { lockOn: 0, vent: 0, brace: 0, prepare: 0 };
    const gains = {
      lockOn: lock.worth,
      vent: 0,
      brace: this.outlook.judge.weights.brace * this.outlook.judge.pack.numbers.activation.braceArmor * danger,
      prepare: this.cover * danger + (danger > 0 ? this.backup : 0),
    };
    let heating = this.heating(gained, 0, danger);
    let worth = (deed ? deed.harm + deed.besides : 0) - heating.cost;
    let spare = !deed ? actions : deed.full ? 0 : actions - 1;
    while (this.isOpen(spare)) {
      const cooler = this.heating(gained, taken.vent + 1, danger);
      gains.vent = heating.cost - cooler.cost;
      let [best, most]: [Minor | null, number] = [null, TRIFLE];
      for (const action of MINORS) {
        const affordable = spare > 0 || (taken[action] === 0 && this.free.includes(action));
        if (affordable && taken[action] < this.allowed[action] && gains[action] > most)
          [best, most] = [action, gains[action]];
      }
      if (!best) break;
      if (taken[best]++ > 0 || !this.free.includes(best)) spare--;
      if (best === 'vent') heating = cooler;
      worth += most;
    }

    const commands: Answer[] = [];
    // The Lock was judged from where the mech acts, and a Charge has yet to take it there.
    const locksLate = deed?.command.type === 'charge';
    if (taken.lockOn && !locksLate) commands.push({ type: 'lockOn', target: lock.target });
    for (let vent = 0; vent < heating.early; vent++) commands.push({ type: 'vent' });
    if (deed) commands.push(deed.command);
    if (taken.lockOn && locksLate) commands.push({ type: 'lockOn', target: lock.target });
    for (let vent = heating.early; vent < taken.vent; vent++) commands.push({ type: 'vent' });
    if (taken.brace) commands.push({ type: 'brace' });
    if (taken.prepare) commands.push({ type: 'prepare' });
    return { worth, commands };
  }
}
