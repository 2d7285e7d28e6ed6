import { distance, HEADINGS, neighbours, type Square } from '../../../../engine/core/square';
import { groundIn, hasSight, isAtBeacon, isCoveredFrom, isFree } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import { reachable } from '../../../../engine/tandem/movement/reach';
import { type Aiming, roomRefusal } from '../../../../engine/tandem/orders/call';
import { shapeOf } from '../../../../engine/tandem/orders/shapes';
import type { Order } from '../../../../engine/tandem/pack/catalogue';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { roughDamage } from './might';
import { beaconShare } from './outlook';
import type { Stance, Thinkers } from './stance';
import { coverWorth } from './tactics';
import { beaconGround } from './walks';

/* T20. Turrets and Movable Cover. */

export type Site = Aiming & { worth: number };

/** Whether the mech has reason to stand where it is. */
function isPosted({ outlook: { scene, beacon, goal }, unit }: Stance): boolean {
  if (beacon > 0) return isAtBeacon(boardIn(scene), unit.square);
  return goal === 'protect' || goal === 'defeat' || goal === 'scan';
}

/** What the Pilot would gain by a turret's gun on a square, over their own weapons, before it is shot away. */
function gunWorth(stance: Stance, weapon: string, square: Square): number {
  const { outlook, me, unit } = stance;
  const { scene, foes, roundsLeft } = outlook;
  const gun = itemOf(scene.pack, 'weapons', weapon);
  let best = 0;
  let own = 0;
  for (const { unit: foe, perPoint } of foes) {
    const gap = distance(square, foe.square);
    const seen = hasSight(scene, square, foe.square) ? 1 : 0.4;
    best = Math.max(best, seen * perPoint * roughDamage(scene.pack, gun, unit.spec.prowess, gap));
    own = Math.max(own, perPoint * (gap <= 2 ? me.might.blade : (me.might.guns.pilot[gap] ?? 0)));
  }
  // An enemy that is close would shoot it away at once, or man it.
  const crowded = foes.some((foe) => distance(square, foe.unit.square) <= 2) ? 0.4 : 1;
  return crowded * (best - 0.7 * own) * Math.min(1, roundsLeft) * (isPosted(stance) ? 0.9 : 0.3);
}

/** Next to the mech, and best of all behind it. */
export function turretSites(stance: Stance, weapon: string): Site[] {
  const { outlook, unit } = stance;
  const { scene, foes } = outlook;
  if (groundIn(scene).turrets.some(({ square }) => distance(square, unit.square) <= 1)) return [];
  const nearest = (square: Square): number => Math.min(9, ...foes.map((foe) => distance(foe.unit.square, square)));
  const manning = unit.pilot.taken ? (outlook.roundsLeft > 1 ? 0.5 : 0) : 0.8;
  return neighbours(unit.square)
    .filter((square) => isFree(scene, square))
    .map((square) => ({
      square,
      heading: 'east',
      worth: manning * gunWorth(stance, weapon, square) + 0.01 * nearest(square),
    }));
}

function withCover({ pack, state }: Scene, order: Order, squares: Square[]): Scene {
  const battle = battleOf(state);
  const ground = { ...battle.ground, covers: [...battle.ground.covers, { order: order.id, squares }] };
  return { pack, state: { ...state, battle: { ...battle, ground } } };
}

/** Lines that keep the last enemy who could reach the beacon in this round from getting there. */
function barricades({ outlook, unit }: Stance, order: Order, range: number): Site[] {
  const { scene, foes, friends } = outlook;
  const [foe, other] = foes.filter(({ beacon }) => beacon);
  if (foe?.beacon !== 'coming' || other || !friends.some(({ beacon }) => beacon)) return [];
  const board = boardIn(scene);
  const landings = (within: Scene): Square[] => {
    const reach = reachable(within, foe.unit, false, foe.might.move);
    return beaconGround(board).filter((square) => reach.costTo(square) < Infinity);
  };
  const open = landings(scene);
  if (!('length' in order) || open.length > order.length) return [];
  const aims = open.flatMap((square) => HEADINGS.map((heading) => ({ square, heading })));
  const barrier = aims.find(
    (aim) =>
      distance(unit.square, aim.square) <= range &&
      !roomRefusal(scene, order, aim) &&
      landings(withCover(scene, order, shapeOf(board, order, aim.square, aim.heading))).length === 0,
  );
  return barrier ? [{ ...barrier, worth: 0.8 * beaconShare(outlook, foe) }] : [];
}

/** Lines that bar the beacon, or that the mech could take cover behind. They begin within `range` of it. */
export function coverSites(stance: Stance, order: Order, range: number): Site[] {
  const { outlook, unit } = stance;
  const { scene } = outlook;
  const exposed = outlook.foes.filter(
    ({ unit: foe }) => distance(foe.square, unit.square) > 2 && !isCoveredFrom(scene, unit.square, foe.square),
  );
  const sites = barricades(stance, order, range);
  if (exposed.length === 0 || !isPosted(stance)) return sites;
  for (const square of neighbours(unit.square)) {
    const screened = exposed.filter(
      ({ unit: foe }) => distance(foe.square, square) < distance(foe.square, unit.square),
    );
    // It also lengthens the way for a blade, and spoils a Charge.
    const worth = screened.length > 0 && isFree(scene, square) ? 1.5 * coverWorth(stance, screened) : 0;
    if (worth > 0) for (const heading of HEADINGS) sites.push({ square, heading, worth });
  }
  return sites;
}

export const WORKS: Thinkers<'manTurret' | 'pickUpCover' | 'putDownCover'> = {
  manTurret: (stance) =>
    groundIn(stance.outlook.scene)
      .turrets.filter(({ square }) => distance(square, stance.unit.square) <= 1)
      .map(({ square, weapon }) => ({
        action: { type: 'manTurret', square },
        worth: gunWorth(stance, weapon, square),
      })),
  // A mech that is not where it means to be takes cover along, which also clears its way.
  pickUpCover: (stance) =>
    groundIn(stance.outlook.scene).covers.flatMap(({ squares }) =>
      squares
        .filter((square) => distance(square, stance.unit.square) <= 1 && !isPosted(stance))
        .map((square) => ({ action: { type: 'pickUpCover', square }, worth: 0.8 })),
    ),
  putDownCover: (stance) =>
    coverSites(stance, itemOf(stance.outlook.scene.pack, 'orders', stance.unit.carrying ?? ''), 1).map(
      ({ worth, ...aim }) => ({ action: { type: 'putDownCover', ...aim }, worth }),
    ),
};
