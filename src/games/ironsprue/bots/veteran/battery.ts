import { distance, type Hex } from '../../../../engine/core/hex';
import { memoLast } from '../../../../engine/core/memo';
import { armorsOf, bonusOf, effectsOn } from '../../../../engine/ironsprue/mech/abilities';
import { evasion, grip, isSmart, sensors } from '../../../../engine/ironsprue/mech/stats';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { boardIn } from '../../../../engine/ironsprue/scene';
import {
  attackConditions,
  conditionsOf,
  FACT,
  gunFacts,
  type Waiver,
} from '../../../../engine/ironsprue/shot/conditions';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { type Lines, linesOn } from './lines';
import { chanceToHit } from './odds';
import { appraisalOf, blowsWorth, type Judge } from './worth';
import { isShielded } from '../../../../engine/ironsprue/battle/areas';

/** What a second weapon adds, given that a Barrage costs an action and Heat. */
const BARRAGE = 0.4;
/** What is left of a volley once a low wall has taken its Legs results. */
const WALL = 0.85;
/** About what is left of a volley once it has paid for being an Aimed Shot. */
const AIMED = 0.7;

const COVER = FACT.hardCover | FACT.foliage;

const UNKNOWN = 127;
const blankNets = (): Int8Array => new Int8Array(2 * FACT.longRange).fill(UNKNOWN);
const unwaived = memoLast<Pack, Int8Array>(blankNets);

interface Piece {
  range: number;
  reach: number;
  heavy: boolean;
  indirect: boolean;
  /** L8. With Smart Ammo, how far it needs no sight. Else 0. */
  sense: number;
  need: number;
  dice: number;
  /** Its worth for each unit of hit chance. */
  worth: number;
}

/** The net condition dice that stay the same wherever the shooter ends up. Whoever moves it adds the others. */
function steadyDice(judge: Judge, mech: Mech, target: Mech, jammed: boolean): number {
  let net = 0;
  for (const { source, dice } of attackConditions(judge, mech, target, jammed, 'fire'))
    if (source !== 'bond' && source !== 'ability' && source !== 'support') net += dice;
  return net;
}

/** One mech's guns against another, for ranking many hexes quickly. The engine prices the shot that is taken. */
export class Battery {
  private readonly pieces: Piece[] = [];
  private readonly pack: Pack;
  private readonly lines: Lines;
  /** Where the shooter's other enemies stand. */
  private readonly bystanders: Hex[] = [];
  private readonly waivers: readonly Waiver[];
  private readonly locked: number;
  /** L6. The scene, if a Deployable Shield stands in it. */
  private readonly shielding: Judge | null;
  /** The facts that stop every gun: being out of sight, unless one of them needs none. */
  private readonly barred: number = FACT.indirect;
  /** The net condition dice that the engine gives for each set of facts met so far. */
  private readonly nets: Int8Array;
  readonly reach: number = 0;

  constructor(judge: Judge, mech: Mech, target: Mech) {
    const { weights } = judge;
    const { numbers } = (this.pack = judge.pack);
    this.lines = linesOn(boardIn(judge), numbers.sight);
    for (const other of judge.state.mechs)
      if (other.side === target.side && other.id !== target.id && isAlive(other)) this.bystanders.push(other.hex);
    this.waivers = effectsOn(judge, mech, 'ignorePenalty', target);
    this.locked = target.locked ? FACT.locked : 0;
    this.shielding = judge.state.battle?.shields.length ? judge : null;
    this.nets = this.waivers.length === 0 ? unwaived(this.pack) : blankNets();
    const appraisal = appraisalOf(judge, target);
    const armor = armorsOf(judge, target, mech);
    const sharpened = bonusOf(judge, mech, 'pen', target);
    const steady = steadyDice(judge, mech, target, false);
    for (const gun of appraisalOf(judge, mech).armament.guns) {
      const { shots, pen, blowAt, accuracy, reach, mount, item } = gun;
      // Whole volleys are left to the engine. Here each projectile counts alone.
      let spread = 0;
      let aimed = 0;
      for (const part of appraisal.parts) {
        const worth = blowsWorth(appraisal, part, blowAt(pen + sharpened - atLocation(armor, part.part)));
        spread += part.struck * worth;
        aimed = Math.max(aimed, AIMED * worth);
      }
      const jammed = mech.criticals.length > 0 && grip(mech, mount, gun, numbers).jammed;
      const indirect = target.locked && gun.indirect;
      const sense = isSmart(mech, mount) ? Math.max(1, sensors(mech)) : 0;
      if (indirect || sense > 0) this.barred = 0;
      this.reach = Math.max(this.reach, reach);
      this.pieces.push({
        range: item.range,
        reach,
        heavy: gun.heavy,
        indirect,
        sense,
        need: evasion(target) - accuracy,
        dice: jammed ? steadyDice(judge, mech, target, true) : steady,
        worth: shots * (spread + weights.aiming * Math.max(0, aimed - spread) + item.onHitHeat * weights.heat),
      });
    }
  }

  private netOf(facts: number): number {
    const net = this.nets[facts] as number;
    return net === UNKNOWN ? (this.nets[facts] = netDice(conditionsOf(this.pack, facts, this.waivers))) : net;
  }

  /** What the best gun is worth in range, on level ground in the open, with `more` condition dice. */
  punch(more = 0): number {
    let best = 0;
    for (const { worth, need, dice } of this.pieces)
      best = Math.max(best, worth * chanceToHit(need, dice + this.netOf(this.locked) + more));
    return best;
  }

  /** The facts that a shooter takes with it to any target. */
  private factsIn(hex: Hex): number {
    for (const other of this.bystanders) if (distance(hex, other) === 1) return this.locked | FACT.adjacent;
    return this.locked;
  }

  private coverIn(hex: Hex): number {
    return this.shielding && isShielded(this.shielding, hex) ? FACT.foliage : 0;
  }

  private worthWith(facts: number, away: number, moved: boolean, more: number): number {
    let best = 0;
    let all = 0;
    for (const piece of this.pieces) {
      const own = piece.sense === 0 ? facts : facts & ~(COVER | (away <= piece.sense ? FACT.indirect : 0));
      if (away > piece.reach || (own & FACT.indirect && !piece.indirect)) continue;
      const net = this.netOf(own | gunFacts(piece, away, moved));
      const worth = piece.worth * chanceToHit(piece.need, piece.dice + net + more);
      if (worth > best) best = worth;
      all += worth;
    }
    return (best + BARRAGE * (all - best)) * (facts & FACT.hardCover ? WALL : 1);
  }

  /** What shooting from one hex at another is worth. */
  worth(from: Hex, to: Hex, moved: boolean, more = 0): number {
    const away = distance(from, to);
    if (away > this.reach) return 0;
    const facts = this.lines.at(to, from);
    return facts & this.barred ? 0 : this.worthWith(facts | this.factsIn(from) | this.coverIn(to), away, moved, more);
  }

  /** What the best shot at a hex is worth, after a move to any of these. */
  bestFrom(vantages: readonly Hex[], to: Hex): number {
    let best = 0;
    // A shot with the same facts from further off is no better.
    let lastFacts = -1;
    let lastAway = 0;
    for (const from of vantages) {
      const away = distance(from, to);
      if (away > this.reach) continue;
      const ground = this.lines.from(from, to);
      if (ground & this.barred) continue;
      const facts = ground | this.factsIn(from) | this.coverIn(to);
      if (facts === lastFacts && away >= lastAway) continue;
      lastFacts = facts;
      lastAway = away;
      best = Math.max(best, this.worthWith(facts, away, true, 0));
    }
    return best;
  }
}
