import { type Hex, HEX_COUNT } from '../../../../engine/core/hex';
import { memo, memoLast } from '../../../../engine/core/memo';
import type { Board } from '../../../../engine/ironsprue/board/map';
import { type SightRules, type Sights, sightsOn } from '../../../../engine/ironsprue/board/sight';
import { groundFacts } from '../../../../engine/ironsprue/shot/conditions';

/** Marks an entry as worked out. No fact of the ground uses this bit. */
const KNOWN = 128;

/**
 * F3. The engine's facts of the ground for a shot between two hexes, each worked out once. They are kept both ways
 * round, so that many questions about one shooter, or about one target, read neighbouring bytes.
 */
export class Lines {
  private readonly byShooter = new Uint8Array(HEX_COUNT * HEX_COUNT);
  private readonly byTarget = new Uint8Array(HEX_COUNT * HEX_COUNT);

  constructor(
    private readonly board: Board,
    private readonly sights: Sights,
  ) {}

  from(shooter: Hex, target: Hex): number {
    return (this.byShooter[shooter * HEX_COUNT + target] || this.add(shooter, target)) - KNOWN;
  }

  at(target: Hex, shooter: Hex): number {
    return (this.byTarget[target * HEX_COUNT + shooter] || this.add(shooter, target)) - KNOWN;
  }

  private add(shooter: Hex, target: Hex): number {
    const facts = KNOWN + groundFacts(this.board, this.sights.between(shooter, target), shooter, target, []);
    return (this.byShooter[shooter * HEX_COUNT + target] = this.byTarget[target * HEX_COUNT + shooter] = facts);
  }
}

const known = new WeakMap<Sights, Lines>();

export const linesOn = memoLast((board: Board, rules: SightRules): Lines => {
  const sights = sightsOn(board, rules);
  return memo(known, sights, () => new Lines(board, sights));
});
