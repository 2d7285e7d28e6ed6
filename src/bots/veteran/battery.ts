import { distance, type Hex } from '../../engine/board/hex';
import { type Board, heightAt, terrainAt } from '../../engine/board/map';
import { type Sights, sightsOn } from '../../engine/board/sight';
import type { Mech } from '../../engine/model/state';
import type { Condition } from '../../engine/model/terms';
import type { Numbers } from '../../engine/pack/numbers';
import { boardIn } from '../../engine/scene';
import { planAttack } from '../../engine/shot/plan';
import { longRange, usableGuns } from '../../engine/shot/weapons';
import { chanceToHit } from './odds';
import { volleyWorth } from './volleys';
import type { Judge } from './worth';

/** The conditions that stay the same wherever the two mechs stand. */
const LASTING = new Set<Condition['source']>(['prone', 'headless', 'jam']);
const USUAL_CHANCE = 0.7;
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
    for (const { mount, item } of usableGuns(mech)) {
      const order = { weapon: mount, ammo: 'standard', target: target.id } as const;
      for (const volley of planAttack(judge, mech, 'fire', [order]).volleys) {
        let dice = target.locked ? this.dice.locked : 0;
        for (const condition of volley.conditions) if (LASTING.has(condition.source)) dice += condition.dice;
        volley.wall = null;
        const reach = longRange(item, numbers.shot);
        this.reach = Math.max(this.reach, reach);
        this.pieces.push({
          reach,
          heavy: item.tags.includes('heavy'),
          indirect: target.locked && item.tags.includes('indirect'),
          need: volley.evasion - volley.accuracy,
          dice,
          worth: volleyWorth(judge, volley, USUAL_CHANCE) / USUAL_CHANCE,
        });
      }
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
    let [best, all] = [0, 0];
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
