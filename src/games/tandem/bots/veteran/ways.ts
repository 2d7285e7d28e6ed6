import { distance, type Square } from '../../../../engine/core/square';
import { chargeBonus } from '../../../../engine/tandem/attack/plan';
import { impassableIn, unitAt } from '../../../../engine/tandem/board/ground';
import { isStructure } from '../../../../engine/tandem/attack/effects';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { jumpOf, thrustersOf } from '../../../../engine/tandem/movement/legality';
import { chargingRoute, type Reachable, reachable } from '../../../../engine/tandem/movement/reach';
import { straightAfter } from '../../../../engine/tandem/movement/steps';
import { canGoOn, setsOff, type Watch, watchesOn } from '../../../../engine/tandem/movement/watch';
import type { ModuleOf } from '../../../../engine/tandem/pack/catalogue';
import { boardIn } from '../../../../engine/tandem/scene';
import { areaHarm } from './danger';
import { roughDamage } from './might';
import type { Fighter, Outlook } from './outlook';
import type { Place } from './places';

/** One use of the turn's move. */
export interface Way {
  place: Place;
  kind: 'walk' | 'thrust' | 'leap' | 'stand';
  route: Square[];
  /** For Thrusters. */
  heat: number;
  charge: number;
  /** What happens on the way: Overwatch, or an enemy under a landing. */
  worth: number;
}

type Survey = (square: Square) => Place;

/** The few places that are best to be in, and best to attack from, whether or not this round's marks have landed. */
function shortlist(places: Place[], count: number): Place[] {
  const scores = [
    (place: Place) => place.worth + place.marked,
    (place: Place) => place.worth + place.marked + place.promise,
  ];
  if (places.some(({ marked }) => marked !== 0)) scores.push((place) => place.worth + place.promise);
  const chosen = new Set<Place>();
  for (const score of scores) {
    const best: Place[] = [];
    for (const place of places) {
      const last = best[count - 1];
      if (last && score(place) <= score(last)) continue;
      const rank = best.findIndex((other) => score(other) < score(place));
      best.splice(rank < 0 ? best.length : rank, 0, place);
      if (last) best.pop();
    }
    for (const place of best) chosen.add(place);
  }
  return [...chosen];
}

/** T15. */
function watchHarm({ scene }: Outlook, me: Fighter, watches: readonly Watch[], route: readonly Square[]): number {
  const squares = [me.unit.square, ...route];
  let damage = 0;
  for (const watch of watches) {
    const isShot = (at: Square, step: number): boolean =>
      setsOff(scene, watch, me.unit, [squares[step - 1] ?? null, at, squares[step + 1] ?? null]);
    if (squares.some(isShot)) damage += roughDamage(scene.pack, watch.arm.weapon, 11, 1);
  }
  return damage * me.perPoint;
}

function walksIn(
  outlook: Outlook,
  me: Fighter,
  survey: Survey,
  reach: Reachable,
  squares: Square[],
  heat: number | null,
): Way[] {
  const { scene, foes } = outlook;
  const { unit, might } = me;
  const watches = watchesOn(scene, unit);
  const places = squares.map(survey);
  const charges = new Map<Square, Square[]>();
  const bonusOf = (route: Square[]): number => chargeBonus(scene.pack, unit, straightAfter(route, unit.square));
  for (const place of unit.spec.trait === 'charge' ? places : []) {
    const foe = place.promise > 0 && foes.find((each) => distance(each.unit.square, place.square) <= might.reach);
    const route = foe && chargingRoute(scene, unit, reach, place.square, heat !== null);
    if (!route || bonusOf(route) === 0) continue;
    charges.set(place.square, route);
    place.promise += 0.5 * bonusOf(route) * foe.perPoint;
  }
  return shortlist(places, watches.length > 0 ? 6 : 3).map((place) => {
    const route = charges.get(place.square) ?? reach.routeTo(place.square) ?? [];
    const worth = watchHarm(outlook, me, watches, route);
    return { place, kind: heat === null ? 'walk' : 'thrust', route, heat: heat ?? 0, charge: bonusOf(route), worth };
  });
}

/** T29. */
export function leapsOf(outlook: Outlook, me: Fighter, survey: Survey, jump: ModuleOf<'jump'>): Way[] {
  const { scene, foes } = outlook;
  const { unit } = me;
  const impassable = impassableIn(scene);
  const isOpen = (square: Square): boolean =>
    distance(square, unit.square) <= jump.range && !impassable[square] && !unitAt(scene.state, square);
  const leap = (place: Place, worth = 0): Way => ({
    place,
    kind: 'leap',
    route: [place.square],
    heat: 0,
    charge: 0,
    worth,
  });
  const stay = leap(survey(unit.square));
  if (!canGoOn(unit)) return [stay];
  const under = foes.filter(
    ({ unit: foe }) => distance(foe.square, unit.square) <= jump.range && !isStructure(foe) && foe.jumping === null,
  );
  return [
    stay,
    ...shortlist(boardIn(scene).squares.filter(isOpen).map(survey), 3).map((place) => leap(place)),
    ...under.map((foe) => leap(survey(foe.unit.square), areaHarm(foe, jump.dice))),
  ];
}

/** T7, T12, T24, T29. The uses of a mech's move that deserve a closer look. */
export function waysOf(outlook: Outlook, me: Fighter, survey: Survey): Way[] {
  const { scene } = outlook;
  const { unit } = me;
  const jump = jumpOf(scene, unit);
  if (jump) return leapsOf(outlook, me, survey, jump);
  if (unit.held) return [];
  if (unit.prone) return [{ place: survey(unit.square), kind: 'stand', route: [], heat: 0, charge: 0, worth: 4 }];
  const reach = reachable(scene, unit);
  const walks = walksIn(outlook, me, survey, reach, reach.squares, null);
  const thrusters = thrustersOf(scene, unit);
  if (!thrusters || thrusters.heat > heatLeft(unit)) return walks;
  const further = reachable(scene, unit, true);
  const gained = further.squares.filter((square) => reach.costTo(square) === Infinity);
  return [...walks, ...walksIn(outlook, me, survey, further, gained, thrusters.heat)];
}
