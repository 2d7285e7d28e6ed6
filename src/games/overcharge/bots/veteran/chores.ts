import type { Hex } from '../../../../engine/core/hex';
import { apFor } from '../../../../engine/overcharge/actions/actions';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { roomFor } from '../../../../engine/overcharge/board/space';
import { battleOf, characterOf } from '../../../../engine/overcharge/model/state';
import { isMech } from '../../../../engine/overcharge/model/unit';
import type { Scene } from '../../../../engine/overcharge/scene';
import { turnIn } from '../../../../engine/overcharge/turn/current';
import { boostOf } from '../../../../engine/overcharge/unit/stats';
import { bestOf } from '../../../../sim/choose';
import { type Choice, chore, type Deed, deedOf, type Place, within } from './deed';
import { type Errand, mustLeave, stepWorth } from './errands';
import { gapOf, hexPost, type Post, spotAt } from './geometry';
import { apWorth, type Outlook } from './outlook';
import { effectWorth } from './techs';
import { errandsAtHand, type Trip } from './trips';
import { doorsteps, FOOT_STEP, NO_WAY, STROLL, wayNextTo, wayTowards } from './ways';
import { WEIGHTS } from './weights';

/** The AP of a Dismount, for this pilot in this turn. */
const dismountAp = (scene: Scene, hex: Hex): number => apFor(scene, { type: 'dismount', hex });

/** Getting out for an errand, with AP in hand to get most of the way there. */
function dismountDeed(outlook: Outlook, here: Place, trip: Trip): Deed | null {
  const { scene, site, me } = outlook;
  const { errand, worth } = trip;
  const pilot = characterOf(scene.state, me.unit);
  if (!pilot || !errand || turnIn(scene).used.includes('mount')) return null;
  const way = wayNextTo(scene, pilot, errand.post.hex);
  const walkFrom = (hex: Hex): number => way[hex] as number;
  const isNear = (place: Post): boolean => place.altitude === 0 && trip.costFrom(place) <= FOOT_STEP * STROLL;
  const worthFor = (steps: number): number => (steps <= STROLL ? WEIGHTS.errand * worth * (0.6 - steps / 20) : 0);
  const hasRoom = roomFor(scene, pilot);
  const willHaveRoom = (each: Hex): boolean => hasRoom(each) || footprintOf(me.unit).includes(each);
  const hex = isNear(me) ? bestOf(doorsteps(site, me).filter(hasRoom), (each) => -walkFrom(each)) : undefined;
  const ap = Math.min(scene.pack.numbers.turn.ap, dismountAp(scene, me.hex) + 2);
  const worthAt = (place: Place): number => {
    if (!isNear(place)) return 0;
    if (place.by === 'staying') return hex === undefined ? 0 : worthFor(walkFrom(hex));
    return worthFor(Math.min(...doorsteps(site, place).filter(willHaveRoom).map(walkFrom)));
  };
  const action = hex === undefined ? null : ({ type: 'dismount', hex } as const);
  return {
    ap,
    heat: 0,
    uses: 1,
    isLate: true,
    worth: worthAt(here),
    action,
    elsewhere: { most: worthFor(0), worthAt },
  };
}

/** A shut door that lies on the way to its errand, or else to the nearest enemy. */
function doorChoices(outlook: Outlook, trip: Trip | null): (Choice & { ap: number })[] {
  const { scene, site, me, foes } = outlook;
  const { open } = battleOf(scene.state).ground;
  return site.board.things.flatMap(({ kind, hex, ap, onFoot }, thing) => {
    if (kind !== 'door' || open.includes(thing) || me.unit.spec.size > 1 || (onFoot && isMech(me.unit))) return [];
    const door = hexPost(site, hex);
    const foe = trip ? undefined : bestOf(foes, (each) => -gapOf(me, each));
    const way = foe && wayTowards(scene, me.unit, foe.hex);
    const costFrom = trip ? trip.costFrom : (post: Post): number => way?.[post.hex] ?? 0;
    const worth = trip ? trip.worth / 2 : apWorth(outlook, me);
    const isOnTheWay = costFrom(door) + gapOf(me, door) <= costFrom(me) && costFrom(door) < NO_WAY;
    return isOnTheWay ? [{ ...within(1, door, { type: 'interact', thing }, worth), ap }] : [];
  });
}

function leaveDeed(outlook: Outlook, here: Place): Deed | null {
  const { terrain } = outlook.site.board;
  const most = 3 * Math.max(WEIGHTS.vital, stepWorth(outlook));
  const worthAt = (place: Place): number => (spotAt(place).hexes.some((hex) => terrain[hex] === 'exit') ? most : 0);
  return deedOf(here, { ap: 0, heat: 0, uses: 1 }, [{ action: { type: 'leave' }, most, worthAt }]);
}

/** What it does for its errands. */
export function errandDeeds(outlook: Outlook, here: Place, errands: Errand[], trip: Trip | null): (Deed | null)[] {
  const once = (ap: number, choice: Choice): Deed | null => deedOf(here, { ap, heat: 0, uses: 1 }, [choice]);
  return [
    ...errandsAtHand(outlook, errands, trip).map(
      ({ action, ap, post, worth }) => action && once(ap, within(1, post, action, worth)),
    ),
    ...doorChoices(outlook, trip).map((choice) => once(choice.ap, choice)),
    trip?.needsDismount ? dismountDeed(outlook, here, trip) : null,
    mustLeave(outlook) ? leaveDeed(outlook, here) : null,
  ];
}

/** Brace takes its amount off each hit, which comes to about this share of the danger for each point of it. */
const BRACED = 0.2;

function braceDeed(outlook: Outlook, here: Place): Deed {
  const { scene, me } = outlook;
  const { costs, actions } = scene.pack.numbers;
  const share = Math.min(1, BRACED * (actions.brace + boostOf(scene, me.unit, 'brace')));
  const most = actions.brace * 2;
  const worthAt = ({ danger }: Place): number => Math.min(most, share * danger);
  return { ...chore({ type: 'brace' }, costs.brace, worthAt(here)), isLate: true, elsewhere: { most, worthAt } };
}

/** What a unit does for itself: standing, Stabilize, Brace, and picking up what it threw. */
export function upkeepDeeds(outlook: Outlook, here: Place): (Deed | null)[] {
  const { scene, site, me, roundsLeft } = outlook;
  const { unit, kit } = me;
  const { costs, actions } = scene.pack.numbers;
  const ap = roundsLeft > 0 ? apWorth(outlook, me) : 0;
  const deeds: (Deed | null)[] = unit.prone ? [chore({ type: 'stand' }, costs.stand, 1.2 * ap)] : [];
  unit.gear.forEach(({ thrownTo }, at) => {
    if (thrownTo === null) return;
    const choice = within(1, hexPost(site, thrownTo), { type: 'pickUp', slot: at }, 1 + ap);
    deeds.push(deedOf(here, { ap: 0, heat: 0, uses: 1 }, [choice]));
  });
  if (kit.guns.some(({ isUnloaded }) => isUnloaded)) deeds.push(chore({ type: 'reload' }, costs.reload, 0.8 * ap));
  for (const effect of unit.effects) {
    const worth = effect.kind === 'shielded' ? 0 : effectWorth(outlook, me, { ...effect, turns: effect.turns - 1 });
    deeds.push(chore({ type: 'endEffect', effect: effect.kind }, costs.endEffect, worth));
  }
  if (!isMech(unit)) return deeds;
  const cooling = actions.cooling + boostOf(scene, unit, 'cooling');
  if (unit.heat > 0)
    deeds.push({ ...chore({ type: 'cool' }, costs.cool, WEIGHTS.effort / 2), heat: -cooling, uses: 2, isLate: true });
  return unit.braced > 0 ? deeds : [...deeds, braceDeed(outlook, here)];
}
