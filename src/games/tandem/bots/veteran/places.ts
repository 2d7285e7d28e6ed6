import { distance, type Square } from '../../../../engine/core/square';
import { groundIn, isBurning, isCoveredFrom } from '../../../../engine/tandem/board/ground';
import { battleOf, GM } from '../../../../engine/tandem/model/state';
import { hasPickUp } from '../../../../engine/tandem/movement/pickUps';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { additionWorth, orderWorth } from '../worth';
import { pullOn } from './aims';
import { fireHarm, gunDamage, landingHarm, threatFrom } from './danger';
import type { Fighter, Outlook } from './outlook';
import { sightOf } from './sight';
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
  const { round, ground } = battleOf(scene.state);
  const marks = battleOf(scene.state).marks.map((mark) => ({
    squares: new Set(mark.squares),
    isDue: mark.round === round,
    harm: landingHarm(scene, me, mark),
  }));
  const pull = pullOn(outlook, me);
  const fire = ground.fires.length > 0 ? fireHarm(scene, me) : 0;
  const hasFinds = ground.wrecks.length + ground.crates.length > 0;
  const caution = (scene.state.mode === 'career' && side === GM ? WEIGHTS.gmCaution : WEIGHTS.caution) * me.perPoint;
  const later = roundsLeft > 0 ? WEIGHTS.later : 0;
  const operator = unit.operator.taken ? later : 0.8;
  const rivals = foes.map((foe) => ({
    foe,
    threat: threatFrom(scene, foe, roundsLeft === 0),
    isSeen: sightOf(scene, foe.unit, foe.unit.square),
    isShot: sightOf(scene, unit, foe.unit.square),
  }));

  return (square) => {
    let threat = 0;
    let support = 0;
    let promise = 0;
    for (const rival of rivals) {
      const { unit: foe, perPoint } = rival.foe;
      const gap = distance(square, foe.square);
      threat += rival.threat(gap, rival.isSeen(square));
      if (!rival.isShot(square) || (foe.hidden && gap > 1)) continue;
      support = Math.max(support, perPoint * (might.guns.operator[gap] ?? 0));
      promise = Math.max(promise, perPoint * Math.max(gap > might.reach ? 0 : might.blade, might.guns.pilot[gap] ?? 0));
    }
    let worth = pull(square) + caution * Math.min(threat, 1.5 * me.metal) + operator * support + 0.3 * later * promise;
    if (square === unit.square) worth += stayingWorth(outlook, me);
    else if (hasFinds && hasPickUp(scene, unit, square)) worth += findWorth(outlook, me, square);
    if (fire !== 0 && isBurning(scene, square)) worth += fire;
    let marked = 0;
    for (const mark of marks) {
      if (!mark.squares.has(square)) continue;
      if (mark.isDue) marked += mark.harm;
      else worth += 0.2 * mark.harm;
    }
    return { square, worth, promise, marked };
  };
}
