import { distance } from '../../../../engine/core/hex';
import { characterOf } from '../../../../engine/overcharge/model/state';
import { isMech } from '../../../../engine/overcharge/model/unit';
import { bestOf } from '../../../../sim/choose';
import { type Errand, mustLeave, stepWorth } from './errands';
import { gapOf, hexPost, type Post } from './geometry';
import type { Figure, Outlook } from './outlook';
import { NO_WAY, STROLL, type Way, wayByFoot, wayNextTo, wayOut, wayTowards } from './ways';
import { WEIGHTS } from './weights';
import { figureFor } from './worth';

/** One unit's way to an errand, or out. */
export interface Trip {
  errand: Errand | null;
  /** What it gains, after the time that it takes from fighting. */
  worth: number;
  /** The Speed that is left to spend from a place. */
  costFrom: (place: Post) => number;
  /** The Speed that it covers in a turn. */
  pace: number;
  /** The pilot must get out for it. */
  needsDismount: boolean;
}

/** The turns of a mech's fighting that go by while its pilot is out. */
const TURNS_OUT = 1.2;

function along(figure: Figure, way: Way, to: Post | null): Trip['costFrom'] {
  if (figure.kit.flies && to) return (place) => Math.max(0, gapOf(place, to) - 1);
  // It goes as near as it can, even where that is not all the way.
  return ({ hex }) => (way[hex] as number) % NO_WAY;
}

function tripTo(outlook: Outlook, figure: Figure, errand: Errand): Trip | null {
  const { scene, roundsLeft } = outlook;
  const { unit, kit } = figure;
  const { post, action } = errand;
  const pace = Math.max(1, kit.speed) * (scene.pack.numbers.turn.ap - 0.5);
  const isMedic =
    action?.type === 'helpUp' && isMech(unit) && kit.systems.some(({ system }) => system.effect === 'medical');
  const needsDismount = errand.onFoot && isMech(unit) && !isMedic;
  const pilot = characterOf(scene.state, unit);
  if (!pilot || (needsDismount && pilot === unit)) return null;
  const isForUnit = action?.type === 'mount' || action?.type === 'rodeo';
  const way = needsDismount
    ? wayByFoot(scene, unit, pilot, post.hex)
    : isMedic || isForUnit || !action
      ? wayTowards(scene, unit, post.hex)
      : wayNextTo(scene, unit, post.hex);
  if ((way[unit.hex] as number) >= NO_WAY && (needsDismount || !kit.flies)) return null;
  const costFrom = along(figure, way, needsDismount ? null : post);
  const delay = Math.floor(costFrom(figure) / pace + (needsDismount ? 0.5 : 0));
  if (delay > roundsLeft) return null;
  const absence = needsDismount ? TURNS_OUT * kit.might * Math.min(1, roundsLeft) + WEIGHTS.point / 2 : 0;
  const worth = errand.worth - delay * errand.decay - absence;
  return worth > 0 ? { errand, worth, costFrom, pace, needsDismount } : null;
}

/** What a trip is worth with so much Speed still to spend: less, the more turns are left of it. */
export const pullOver = ({ worth, pace }: Trip, cost: number): number => (WEIGHTS.errand * worth) / (1.4 + cost / pace);

export const pullOf = (trip: Trip, place: Post): number => pullOver(trip, trip.costFrom(place));

/** A pilot who has got out for something near does it before getting back in. */
const isUrgent = (outlook: Outlook, { errand, costFrom }: Trip): boolean =>
  !isMech(outlook.me.unit) &&
  errand?.onFoot === true &&
  (errand.action?.type === 'interact' || errand.action?.type === 'helpUp') &&
  costFrom(outlook.me) <= STROLL;

function tripOut(outlook: Outlook): Trip {
  const { scene, site, me } = outlook;
  const pace = Math.max(1, me.kit.speed) * scene.pack.numbers.turn.ap;
  const exit = bestOf(site.board.exits, (hex) => -distance(me.hex, hex)) ?? me.hex;
  const walking = along(me, wayOut(scene, me.unit), null);
  const costFrom = me.kit.flies ? (place: Post): number => gapOf(place, hexPost(site, exit)) : walking;
  const worth = 2 * Math.max(isMech(me.unit) ? 0 : WEIGHTS.vital, stepWorth(outlook));
  return { errand: null, worth, costFrom, pace, needsDismount: false };
}

/** The errand that falls to the unit, when each goes to whoever of the side it pulls hardest. */
export function tripOf(outlook: Outlook, errands: Errand[]): Trip | null {
  const { me, friends } = outlook;
  if (mustLeave(outlook)) return tripOut(outlook);
  const bids: { figure: Figure; trip: Trip; pull: number }[] = [];
  for (const figure of friends) {
    if (figure !== me && (!figure.isActive || figure.unit.captive)) continue;
    for (const errand of errands) {
      const isOwn = errand.action?.type === 'mount' || errand.action?.type === 'rodeo';
      const trip = figure === me || !isOwn ? tripTo(outlook, figure, errand) : null;
      // One who is already on foot keeps an errand from one who would have to get out.
      if (trip)
        bids.push({ figure, trip, pull: pullOf(trip, figure) * (errand.onFoot && !isMech(figure.unit) ? 1.5 : 1) });
    }
  }
  bids.sort((a, b) => b.pull - a.pull);
  const urgent = bids.find(({ figure, trip }) => figure === me && isUrgent(outlook, trip));
  if (urgent) return urgent.trip;
  const taken = new Set<Figure | Errand | null>();
  for (const { figure, trip } of bids) {
    if (taken.has(figure) || taken.has(trip.errand)) continue;
    if (figure === me) return trip;
    taken.add(figure).add(trip.errand);
  }
  return null;
}

/** The errands that it would do in passing. */
export const errandsAtHand = (outlook: Outlook, errands: Errand[], trip: Trip | null): Errand[] =>
  errands.filter(({ action, onFoot, post }) => {
    const { me } = outlook;
    if (!action || (onFoot && isMech(me.unit))) return false;
    const isOwnMech = action.type === 'mount' && figureFor(outlook, action.unit)?.unit.side === me.unit.side;
    return !(isOwnMech && trip && isUrgent(outlook, trip)) && gapOf(me, post) <= 4 * me.kit.speed + 1;
  });
