import { DIRECTIONS } from '../../../../engine/core/hex';
import { aimRefusal } from '../../../../engine/overcharge/attack/targeting';
import { directionAway } from '../../../../engine/overcharge/board/areas';
import { BASIC, NO_WALL, type Site } from '../../../../engine/overcharge/board/site';
import { isMech } from '../../../../engine/overcharge/model/unit';
import { turnIn } from '../../../../engine/overcharge/turn/current';
import { hasEffect } from '../../../../engine/overcharge/unit/stats';
import { aimArea, isInLine } from './areas';
import { type Choice, type Deed, deedOf, type Place } from './deed';
import { gapOf, type Post, spotAt, wallsBetween } from './geometry';
import type { Gun } from './kit';
import type { Figure, Outlook } from './outlook';
import { WEIGHTS } from './weights';
import { blowWorth, knockWorth } from './worth';

/** O8, O16. Whether a weapon gets from one post to another, as far as walls go. */
export function isClear(site: Site, { unit, kit }: Figure, { weapon, range }: Gun, from: Post, to: Post): boolean {
  const walls = wallsBetween(site, from, to);
  const gap = gapOf(from, to);
  if (walls === NO_WALL || (walls === BASIC && !weapon.melee && isMech(unit) && gap <= kit.sensors)) return true;
  // A way round is seldom much longer than the way through.
  return weapon.smart === true && gap + 2 <= range;
}

/** O18. */
const isBarred = ({ weapon }: Gun, thrown: boolean, place: Place): boolean =>
  place.isEngaged && weapon.size > 1 && (thrown || !weapon.melee);

/** The share of a blow that is given up with a thrown weapon, or with one of few uses. */
const [THROWN, SCARCE] = [0.55, 0.85];

function atOne(outlook: Outlook, here: Place, gun: Gun, foe: Figure, thrown: boolean): Choice {
  const { scene, site, me, roundsLeft } = outlook;
  const { weapon } = gun;
  const range = thrown ? (weapon.thrown ?? 0) : gun.range;
  const share = roundsLeft === 0 ? 1 : thrown ? THROWN : weapon.limited ? SCARCE : 1;
  const plain = share * blowWorth(outlook, gun, foe);
  const knocks = DIRECTIONS.map((_, way) => knockWorth(outlook, foe, way, weapon.knockback ?? 0));
  const hardest = Math.max(...knocks);
  const knockFrom = (place: Post): number =>
    hardest > 0 ? (knocks[directionAway(spotAt(place).hexes, spotAt(foe).hexes) ?? 0] as number) : 0;
  const aim = { kind: 'unit', unit: foe.unit.id } as const;
  return {
    action: { type: 'fight', weapon: weapon.id, aim, thrown, knockback: !weapon.melee || knockFrom(here) > 0 },
    most: plain + hardest,
    worthAt(place) {
      if (gapOf(place, foe) > range || isBarred(gun, thrown, place)) return 0;
      const reaches =
        place.by === 'staying' ? !aimRefusal(scene, me.unit, weapon, aim, thrown) : isClear(site, me, gun, place, foe);
      return reaches ? plain + knockFrom(place) : 0;
    },
  };
}

/** From elsewhere an area is guessed to catch one enemy. Having moved for it, the bot trusts only what it can aim. */
function overArea(outlook: Outlook, here: Place, gun: Gun, foes: Figure[]): Choice[] {
  const { scene, site, me } = outlook;
  const aimed = isBarred(gun, false, here) && !isMech(me.unit) ? null : aimArea(outlook, gun);
  const exact: Choice[] = aimed
    ? [
        {
          action: aimed.action,
          most: aimed.worth,
          worthAt: (place) => (place.by === 'staying' && !isBarred(gun, false, place) ? aimed.worth : 0),
        },
      ]
    : [];
  if (turnIn(scene).moved) return exact;
  const least = gun.weapon.area === 'blast' ? 2 : 0;
  const guesses = foes.map((foe): Choice => {
    const most = WEIGHTS.unaimed * blowWorth(outlook, gun, foe);
    const worthAt = (place: Place): number => {
      const gap = gapOf(place, foe);
      if (place.by === 'staying' || gap > gun.reach || gap < least || isBarred(gun, false, place)) return 0;
      return isInLine(gun, place, foe) && isClear(site, me, gun, place, foe) ? most : 0;
    };
    return { action: { type: 'reload' }, most, worthAt };
  });
  return [...exact, ...guesses];
}

/** A deed for each weapon. An unloaded one's has the reload in its price, and begins with that. */
export function fightDeeds(outlook: Outlook, here: Place, ap: number): (Deed | null)[] {
  const { scene, me } = outlook;
  const isJammed = hasEffect(me.unit, 'jammed');
  const { reload, endEffect } = scene.pack.numbers.costs;
  const pace = Math.max(
    me.kit.speed,
    ...me.kit.systems.map(({ system }) => (system.effect === 'teleport' ? system.range : 0)),
  );
  return me.kit.guns.map((gun) => {
    const { weapon, isUnloaded } = gun;
    const isStopped = isJammed && !weapon.melee;
    const cost = weapon.size + (isUnloaded ? reload : 0) + (isStopped ? endEffect : 0);
    if (cost > ap) return null;
    const furthest = Math.max(gun.reach, weapon.thrown ?? 0) + turnIn(scene).speed + (ap - cost) * pace;
    const foes = outlook.foes.filter((foe) => gapOf(me, foe) <= furthest && (isMech(me.unit) || !isMech(foe.unit)));
    if (foes.length === 0) return null;
    const throws = weapon.thrown ? [false, true] : [false];
    const choices =
      weapon.area === 'single'
        ? foes.flatMap((foe) => throws.map((thrown) => atOne(outlook, here, gun, foe, thrown)))
        : overArea(outlook, here, gun, foes);
    const uses = isUnloaded || isStopped ? 1 : gun.uses;
    const deed = deedOf(here, { ap: cost, heat: weapon.selfHeat ?? 0, uses }, choices);
    if (deed?.action && isUnloaded) deed.action = { type: 'reload' };
    if (deed?.action && isStopped) deed.action = { type: 'endEffect', effect: 'jammed' };
    return deed;
  });
}
