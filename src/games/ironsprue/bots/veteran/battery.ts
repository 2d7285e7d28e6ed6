import { distance, type Hex } from '../../../../engine/core/hex';
import { type Board, heightAt, terrainAt } from '../../../../engine/ironsprue/board/map';
import { type Sights, sightsOn } from '../../../../engine/ironsprue/board/sight';
import { armorsOf, bonusOf } from '../../../../engine/ironsprue/mech/abilities';
import { isWhole, grip, evasion } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation } from '../../../../engine/ironsprue/pack/build';
import type { Numbers } from '../../../../engine/ironsprue/pack/numbers';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { armamentOf } from './firepower';
import { chanceToHit } from './odds';
import { WEIGHTS } from './weights';
import { appraisalOf, blowsWorth, type Judge } from './worth';

/** What a second weapon adds, given that a Barrage costs an action and Heat. */
const BARRAGE = 0.4;

interface Piece {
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
  private readonly board: Board;
  private readonly sights: Sights;
  private readonly dice: Numbers['conditions'];
  readonly reach: number = 0;

  constructor(judge: Judge, mech: Mech, target: Mech) {
    const { numbers } = judge.pack;
    this.board = boardIn(judge);
    this.sights = sightsOn(this.board, numbers.sight);
    this.dice = numbers.conditions;
    const appraisal = appraisalOf(judge, target);
    const armor = armorsOf(judge, target, mech);
    const sharpened = bonusOf(judge, mech, 'pen', target);
    const lasting =
      (target.locked ? this.dice.locked : 0) +
      (target.prone ? this.dice.prone : 0) -
      (isWhole(mech, 'head') ? 0 : this.dice.headless);
    for (const piece of armamentOf(judge, mech).guns) {
      const { shots, pen, blowAt, accuracy, reach, mount } = piece;
      // Whole volleys are left to the engine. Here each projectile counts alone.
      let worth = 0;
      for (const part of appraisal.parts)
        worth += part.struck * blowsWorth(appraisal, part, blowAt(pen + sharpened - atLocation(armor, part.part)));
      const jam = mech.criticals.length > 0 && grip(mech, mount, piece, numbers).jammed ? this.dice.jam : 0;
      this.reach = Math.max(this.reach, reach);
      this.pieces.push({
        reach,
        heavy: piece.heavy,
        indirect: target.locked && piece.indirect,
        need: evasion(target) - accuracy,
        dice: lasting - jam,
        worth: shots * (worth + piece.item.onHitHeat * WEIGHTS.heat),
      });
    }
  }

  /** What the best gun is worth on level ground in the open, with `more` condition dice. */
  punch(more = 0): number {
    let best = 0;
    for (const { worth, need, dice } of this.pieces) best = Math.max(best, worth * chanceToHit(need, dice + more));
    return best;
  }

  /** What shooting from one hex at another is worth. */
  worth(from: Hex, to: Hex, moved: boolean, more = 0): number {
    const away = distance(from, to);
    if (away > this.reach) return 0;
    const { board, dice } = this;
    const { clear, wall } = this.sights.between(from, to);
    const cover = wall !== null ? dice.hardCover : terrainAt(board, to) === 'foliage' ? dice.foliage : 0;
    const height = heightAt(board, from) > heightAt(board, to) ? dice.highGround : 0;
    const ground = more + (clear ? height - cover - (away === 1 ? dice.adjacent : 0) : -dice.indirect);
    let best = 0;
    let all = 0;
    for (const piece of this.pieces) {
      if (away > piece.reach || !(clear || piece.indirect)) continue;
      const worth =
        piece.worth * chanceToHit(piece.need, piece.dice + ground - (moved && piece.heavy ? dice.heavy : 0));
      best = Math.max(best, worth);
      all += worth;
    }
    return (best + BARRAGE * (all - best)) * (wall === null ? 1 : 0.85);
  }
}
