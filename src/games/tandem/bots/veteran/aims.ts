import { distance, type Square } from '../../../../engine/core/square';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { battleOf, GM } from '../../../../engine/tandem/model/state';
import { boardIn } from '../../../../engine/tandem/scene';
import { bestOf } from '../../../../sim/choose';

import { beaconShare, type Fighter, type Outlook } from './outlook';
import { beaconGround, walkTo } from './walks';
import { WEIGHTS } from './weights';
import { sightOf } from './sight';

/** What it is worth to a mech's errand that it ends its move on a square. */
export type Pull = (square: Square) => number;

const NOWHERE: Pull = () => 0;

function toBeacon(outlook: Outlook, me: Fighter): Pull {
  const { scene, roundsLeft } = outlook;
  const walk = walkTo(scene, beaconGround(boardIn(scene)));
  const share = beaconShare(outlook, me);
  const late = roundsLeft > 0 ? 0.25 * outlook.beacon : 0;
  return (square) => {
    const cost = walk(square);
    if (cost === 0) return share;
    return -WEIGHTS.march * (roundsLeft > 0 ? cost : 0) - (cost > me.might.move ? late : 0);
  };
}

/** Towards the enemy that is most worth the walk: up to it with a blade, or to where a gun has it in sight and Range. */
function toQuarry({ scene, foes }: Outlook, me: Fighter, keenness: number): Pull {
  const { unit, might } = me;
  const quarry = bestOf(
    foes.filter(({ stake }) => stake > 0),
    (foe) => (foe.perPoint * (foe.unit.target ? 2 : 1)) / (4 + walkTo(scene, foe.unit.square)(unit.square)),
  );
  if (!quarry) return NOWHERE;
  const at = quarry.unit.square;
  const walk = walkTo(scene, at);
  if (might.blade > 1.25 * (might.guns.pilot[1] ?? 0) && !quarry.unit.jumping)
    return (square) => -keenness * Math.max(0, walk(square) - might.reach);
  const isSeen = sightOf(scene, unit, at);
  return (square) =>
    -keenness *
    (isSeen(square)
      ? Math.max(0, distance(square, at) - might.range)
      : Math.max(3, walk(square) - might.range) + 0.3 * walk(square));
}

function toSquares({ scene }: Outlook, goal: Square | readonly Square[], prize: number, near = 0): Pull {
  const walk = walkTo(scene, goal);
  return (square) => (walk(square) <= near ? prize : -2 * WEIGHTS.march * (walk(square) - near));
}

/** The crews share out the crates, the shortest walk first. */
function crateFor({ scene, friends }: Outlook, me: Fighter): Square | undefined {
  const crews = friends.filter(({ unit }) => unit.id < scene.state.crews.length);
  let trips = crews.flatMap((crew) =>
    groundIn(scene).crates.map(({ square }) => ({ crew, square, walk: walkTo(scene, square)(crew.unit.square) })),
  );
  for (;;) {
    const trip = bestOf(trips, ({ crew, walk }) => -walk / Math.max(1, crew.might.move));
    if (!trip || trip.crew === me) return trip?.square;
    trips = trips.filter(({ crew, square }) => crew !== trip.crew && square !== trip.square);
  }
}

/** T25. Whether the crews have nothing left to do here but get out. */
export const isLeaving = ({ scene, side, goal }: Outlook): boolean =>
  side !== GM && battleOf(scene.state).goal !== null && (goal === null || goal === 'escape');

/** Undefined if there is nothing to do but fight. */
function errandOf(outlook: Outlook, me: Fighter): Pull | undefined {
  const { scene, side, goal, friends, foes } = outlook;
  const { exits } = boardIn(scene);
  if (outlook.beacon > 0) return toBeacon(outlook, me);
  if (side === GM) return undefined;
  if (isLeaving(outlook) && exits.length > 0) return toSquares(outlook, exits, WEIGHTS.goal);
  const crate = goal === 'recover' ? crateFor(outlook, me) : undefined;
  if (crate !== undefined) return toSquares(outlook, crate, WEIGHTS.goal);
  const ward = goal === 'protect' && friends.find(({ unit }) => unit.target);
  if (ward) return toSquares(outlook, ward.unit.square, 0, 5);
  const unread = goal === 'scan' && foes.find(({ stake }) => stake < 0);
  if (!unread) return undefined;
  const { range } = scene.pack.numbers.scan;
  const approach = toSquares(outlook, unread.unit.square, 0);
  return (square) => (distance(square, unread.unit.square) <= range ? 0 : approach(square));
}

/** Where a mech is drawn: to its side's goal, and less strongly to the enemy. */
export function pullOn(outlook: Outlook, me: Fighter): Pull {
  const errand = errandOf(outlook, me);
  const hunt = toQuarry(outlook, me, errand ? WEIGHTS.hunt : WEIGHTS.march + WEIGHTS.hunt);
  if (!errand) return hunt;
  // The GM's gunners cover the beacon from where they can shoot, and leave standing on it to the rest.
  const isSniper = outlook.scene.state.mode === 'career' && outlook.side === GM && me.might.range > 2 * me.might.move;
  const zeal = isSniper ? 0.1 : 1;
  return isLeaving(outlook) ? errand : (square) => zeal * errand(square) + hunt(square);
}
