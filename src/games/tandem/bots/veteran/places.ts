import { distance, type Square } from '../../../../engine/core/square';
import { groundIn, isBurning, isCoveredFrom } from '../../../../engine/tandem/board/ground';
import { battleOf, GM } from '../../../../engine/tandem/model/state';
import { hasPickUp } from '../../../../engine/tandem/movement/pickUps';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { seesThroughSmoke } from '../../../../engine/tandem/unit/systems';
import { additionWorth, orderWorth } from '../worth';
import { pullOn } from './aims';
import { fireHarm, gunDamage, markHarm, seatThreat, sees } from './danger';
import type { Fighter, Outlook } from './outlook';
import { WEIGHTS } from './weights';

export interface Place {
  square: Square;
  /** Of ending the Pilot's turn here, apart from the Action and from the marks that land in this round. */
  worth: number;
  /** A rough worth of the Pilot's best attack from here, which decides the places that get a closer look. */
  promise: number;
  /** What the marks that land in this round would cost. */
  marked: number;
}

/** T11, T19. */
function findWorth({ scene, roundsLeft }: Outlook, { unit }: Fighter, square: Square): number {
  const { pack, state } = scene;
  const { wrecks, crates } = groundIn(scene);
  const order = crates.find((crate) => crate.square === square)?.order;
  if (order) return 0.7 * orderWorth(pack, itemOf(pack, 'orders', order), false);
  const salvage = wrecks.find((wreck) => wreck.square === square && wreck.salvage)?.salvage;
  if (!salvage) return 0;
  const isKept = state.mode === 'career';
  // What an enemy that was never Scanned has left is unknown.
  if (salvage.length === 0) return isKept ? 1 : 0;
  const each = salvage.reduce((total, id) => total + additionWorth(pack, id, unit.spec.systems), 0) / salvage.length;
  return each * (isKept ? 4 : Math.min(2, roundsLeft));
}

/** T17, T20. What a mech gives up by moving. */
function stayingWorth({ scene, foes }: Outlook, me: Fighter): number {
  const { square, inCover, turret } = me.unit;
  const covered = inCover ? foes.filter(({ unit }) => isCoveredFrom(scene, square, unit.square)).length : 0;
  const gun = (foe: Fighter): number => foe.perPoint * gunDamage(scene, me, 'pilot', distance(square, foe.unit.square));
  return 0.15 * covered + (turret === null ? 0 : WEIGHTS.later * Math.max(0, ...foes.map(gun)));
}

/** Weighs squares for one mech. */
export function surveyor(outlook: Outlook, me: Fighter): (square: Square) => Place {
  const { scene, side, foes, roundsLeft } = outlook;
  const { unit, might } = me;
  const { round, marks, ground } = battleOf(scene.state);
  const pull = pullOn(outlook, me);
  const fire = ground.fires.length > 0 ? fireHarm(scene, me) : 0;
  const hasFinds = ground.wrecks.length + ground.crates.length > 0;
  const caution = (scene.state.mode === 'career' && side === GM ? WEIGHTS.gmCaution : WEIGHTS.caution) * me.perPoint;
  const later = roundsLeft > 0 ? WEIGHTS.later : 0;
  const operator = unit.operator.taken ? later : 0.8;
  const isSeenAlike = foes.every((foe) => seesThroughSmoke(scene, foe.unit) === seesThroughSmoke(scene, unit));

  return (square) => {
    let [threat, support, promise] = [0, 0, 0];
    for (const foe of foes) {
      const at = foe.unit.square;
      const gap = distance(square, at);
      const isSeen = sees(scene, foe, at, square);
      if (roundsLeft > 0 || !foe.unit.pilot.taken) threat += seatThreat(scene, foe, 'pilot', gap, isSeen);
      if (roundsLeft > 0 || !foe.unit.operator.taken) threat += seatThreat(scene, foe, 'operator', gap, isSeen);
      if (!(isSeenAlike ? isSeen : sees(scene, me, square, at)) || (foe.unit.hidden && gap > 1)) continue;
      support = Math.max(support, foe.perPoint * (might.guns.operator[gap] ?? 0));
      promise = Math.max(
        promise,
        foe.perPoint * Math.max(gap > might.reach ? 0 : might.blade, might.guns.pilot[gap] ?? 0),
      );
    }
    let worth = pull(square) + caution * Math.min(threat, 1.5 * me.metal) + operator * support + 0.3 * later * promise;
    if (square === unit.square) worth += stayingWorth(outlook, me);
    else if (hasFinds && hasPickUp(scene, unit, square)) worth += findWorth(outlook, me, square);
    if (fire !== 0 && isBurning(scene, square)) worth += fire;
    if (marks.length === 0) return { square, worth, promise, marked: 0 };
    worth += 0.2 * markHarm(scene, me, square, round + 1);
    return { square, worth, promise, marked: markHarm(scene, me, square, round) };
  };
}
