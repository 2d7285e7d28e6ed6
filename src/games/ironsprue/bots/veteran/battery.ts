import {
  attackConditions,
  conditionsOf,
  FACT,
  groundFacts,
  gunFacts,
  type Waiver,
} from '../../../../engine/ironsprue/shot/conditions';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { enemiesOf } from '../../../../engine/ironsprue/model/lookup';
import { type Condition } from '../../../../engine/ironsprue/model/terms';
import { type Pack } from '../../../../engine/ironsprue/pack/pack';
import { memoLast } from '../../../../engine/core/memo';
import { distance, type Hex } from '../../../../engine/core/hex';
import { type Board } from '../../../../engine/ironsprue/board/map';
import { type Sights, sightsOn } from '../../../../engine/ironsprue/board/sight';
import { armorsOf, bonusOf, effectsOn } from '../../../../engine/ironsprue/mech/abilities';
import { grip, evasion } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation } from '../../../../engine/ironsprue/pack/build';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { armamentOf } from './firepower';
import { chanceToHit } from './odds';
import { appraisalOf, blowsWorth, type Judge } from './worth';

/** What a second weapon adds, given that a Barrage costs an action and Heat. */
const BARRAGE = 0.4;
/** What is left of a volley once a low wall has taken its Legs results. */
const WALL = 0.85;

/** These depend on where the shooter ends up, so whoever moves it adds them. */
const SHIFTING: readonly Condition['source'][] = ['bond', 'ability', 'support'];

const unwaived = memoLast<Pack, (number | undefined)[]>(() => []);

interface Piece {
  range: number;
  reach: number;
  heavy: boolean;
  indirect: boolean;
  need: number;
  dice: number;
  /** Its worth for each unit of hit chance. */
  worth: number;
}

/** One mech's guns against another, for ranking many hexes quickly. The engine prices the shot that is taken. */
export class Battery {
  private readonly pieces: Piece[] = [];
  private readonly pack: Pack;
  private readonly board: Board;
  private readonly sights: Sights;
  private readonly bystanders: Mech[];
  private readonly waivers: readonly Waiver[];
  private readonly locked: number;
  /** The net condition dice that the engine gives for each set of facts met so far. */
  private readonly nets: (number | undefined)[];
  readonly reach: number = 0;

  constructor(judge: Judge, mech: Mech, target: Mech) {
    const { numbers } = (this.pack = judge.pack);
    this.board = boardIn(judge);
    this.sights = sightsOn(this.board, numbers.sight);
    this.bystanders = enemiesOf(judge.state, mech).filter(({ id }) => id !== target.id);
    this.waivers = effectsOn(judge, mech, 'ignorePenalty', target);
    this.locked = target.locked ? FACT.locked : 0;
    this.nets = this.waivers.length === 0 ? unwaived(this.pack) : [];
    const appraisal = appraisalOf(judge, target);
    const armor = armorsOf(judge, target, mech);
    const sharpened = bonusOf(judge, mech, 'pen', target);
    for (const piece of armamentOf(judge, mech).guns) {
      const { shots, pen, blowAt, accuracy, reach, mount, item } = piece;
      // Whole volleys are left to the engine. Here each projectile counts alone.
      let worth = 0;
      for (const part of appraisal.parts)
        worth += part.struck * blowsWorth(appraisal, part, blowAt(pen + sharpened - atLocation(armor, part.part)));
      const jammed = mech.criticals.length > 0 && grip(mech, mount, piece, numbers).jammed;
      this.reach = Math.max(this.reach, reach);
      this.pieces.push({
        range: item.range,
        reach,
        heavy: piece.heavy,
        indirect: target.locked && piece.indirect,
        need: evasion(target) - accuracy,
        dice: netDice(attackConditions(judge, mech, target, jammed).filter(({ source }) => !SHIFTING.includes(source))),
        worth: shots * (worth + item.onHitHeat * judge.weights.heat),
      });
    }
  }

  private worthOf({ worth, need, dice }: Piece, facts: number, more: number): number {
    const net = (this.nets[facts] ??= netDice(conditionsOf(this.pack, facts, this.waivers)));
    return worth * chanceToHit(need, dice + net + more);
  }

  /** What the best gun is worth in range, on level ground in the open, with `more` condition dice. */
  punch(more = 0): number {
    let best = 0;
    for (const piece of this.pieces) best = Math.max(best, this.worthOf(piece, this.locked, more));
    return best;
  }

  /** What shooting from one hex at another is worth. */
  worth(from: Hex, to: Hex, moved: boolean, more = 0): number {
    const away = distance(from, to);
    if (away > this.reach) return 0;
    const sight = this.sights.between(from, to);
    const ground = this.locked | groundFacts(this.board, sight, from, to, this.bystanders);
    let best = 0;
    let all = 0;
    for (const piece of this.pieces) {
      if (away > piece.reach || !(sight.clear || piece.indirect)) continue;
      const worth = this.worthOf(piece, ground | gunFacts(piece, away, moved), more);
      best = Math.max(best, worth);
      all += worth;
    }
    return (best + BARRAGE * (all - best)) * (sight.wall === null ? 1 : WALL);
  }
}
