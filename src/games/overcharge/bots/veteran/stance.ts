import { distance } from '../../../../engine/core/hex';
import { meltdownsDue } from '../../../../engine/overcharge/attack/meltdown';
import { BASIC } from '../../../../engine/overcharge/board/site';
import { isMech } from '../../../../engine/overcharge/model/unit';
import { isClear } from './fights';
import { gapOf, type Post, wallsBetween } from './geometry';
import type { Gun } from './kit';
import { type Figure, type Outlook, turnsLeft } from './outlook';
import { pullOf, pullOver, type Trip } from './trips';
import { wayTowards } from './ways';
import { WEIGHTS } from './weights';
import { blowWorth } from './worth';

/** What it is worth to end a turn at a place, in three parts. */
export interface Stance {
  dangerAt(place: Post): number;
  huntAt(place: Post): number;
  pullAt(place: Post): number;
  mostHunt: number;
  mostPull: number;
}

/** An enemy's weapons, and what one attack with it would cost the unit. */
interface Threat {
  foe: Figure;
  guns: { gun: Gun; worth: number }[];
  ap: number;
  /** How likely it is to choose this unit, if it can attack it: less with each other target in its reach. */
  share: number;
}

function threatsTo(outlook: Outlook, figure: Figure): Threat[] {
  const { scene, foes, friends } = outlook;
  const others = friends.filter((friend) => friend !== figure && friend.isActive);
  const isInReach = (foe: Figure, target: Figure): boolean =>
    gapOf(foe, target) <= (foe.kit.main?.reach ?? 0) + foe.kit.speed;
  return foes
    .filter((foe) => foe.isActive && turnsLeft(outlook, foe) > 0)
    .map((foe) => ({
      foe,
      guns: foe.kit.guns
        .map((gun) => ({ gun, worth: blowWorth(outlook, gun, figure) }))
        .filter(({ worth }) => worth > 0),
      share: 1 / (1 + others.filter((other) => isInReach(foe, other)).length),
      ap: scene.pack.numbers.turn.ap + Number(isMech(foe.unit) && foe.unit.heat < foe.kit.heatCap),
    }));
}

/** The harm that the unit expects at a place before its next turn. Cover costs an enemy a Move, and so does being Engaged. */
function dangerFor(outlook: Outlook): (place: Post) => number {
  const { scene, site, me } = outlook;
  const threats = threatsTo(outlook, me);
  const caution = isMech(me.unit) ? WEIGHTS.caution : WEIGHTS.footCaution;
  const blasts = isMech(me.unit) ? [] : meltdownsDue(scene);
  return (place) => {
    let danger = 0;
    for (const { foe, guns, ap, share } of threats) {
      const gap = gapOf(place, foe);
      const speed = Math.max(1, foe.kit.speed);
      let worst = 0;
      let walls = -1;
      for (const { gun, worth } of guns) {
        const { size, melee } = gun.weapon;
        if (melee && place.altitude > gun.reach && !foe.kit.flies) continue;
        let moves = Math.ceil(Math.max(0, gap - gun.reach) / speed);
        if (moves + size > ap) continue;
        if (moves === 0 && walls < 0) walls = wallsBetween(site, place, foe);
        if (moves === 0 && (walls > BASIC || (gap <= 1 && size > 1 && !melee))) moves = 1.5;
        worst = Math.max(worst, (worth * (ap - moves)) / size);
      }
      danger += share * Math.min(worst, me.life);
    }
    return caution * danger + (blasts.some(({ area }) => area.includes(place.hex)) ? me.life : 0);
  };
}

/** What a place promises for next turn's attacks: most with an enemy in reach of the main weapon, and less by the way to one. */
function huntFor(outlook: Outlook): Pick<Stance, 'huntAt' | 'mostHunt'> {
  const { scene, site, me, foes, roundsLeft } = outlook;
  const { main, speed, flies } = me.kit;
  if (!main || roundsLeft === 0 || me.unit.captive) return { huntAt: () => 0, mostHunt: 0 };
  const pace = 2.5 * Math.max(1, speed);
  const quarry = foes
    .map((foe) => {
      const blows = (blowWorth(outlook, main, foe) * scene.pack.numbers.turn.ap) / main.weapon.size;
      return { foe, worth: WEIGHTS.hunt * Math.min(blows, foe.life) };
    })
    .filter(({ worth }) => worth > 0)
    .map(({ foe, worth }) => ({ foe, worth, way: flies ? null : wayTowards(scene, me.unit, foe.hex) }));
  const isShy = !main.weapon.melee && main.weapon.size > 1;
  const huntAt = (place: Post): number => {
    let best = 0;
    for (const { foe, worth, way } of quarry) {
      if (worth <= best) continue;
      const gap = gapOf(place, foe);
      if (gap <= main.reach && isClear(site, me, main, place, foe))
        best = Math.max(best, worth * (isShy && gap <= 1 ? 0.7 : 1));
      else {
        const far = way ? (way[place.hex] as number) + 1 : gap;
        best = Math.max(best, (0.9 * worth) / (1 + Math.max(far / 4, far - main.reach) / pace));
      }
    }
    return best;
  };
  return { huntAt, mostHunt: Math.max(0, ...quarry.map(({ worth }) => worth)) };
}

/** Whether a sound mech would be running, for more than one Move, to where it could attack nobody in its next turn. */
function fleeingFor({ scene, me, foes, roundsLeft }: Outlook): (place: Post) => boolean {
  const { main, speed } = me.kit;
  if (!main || !isMech(me.unit) || roundsLeft === 0 || 2 * me.unit.damage >= me.unit.spec.hp) return () => false;
  const gapAt = (place: Post): number => foes.reduce((least, foe) => Math.min(least, gapOf(place, foe)), Infinity);
  const furthest = Math.max(gapAt(me), main.reach + speed * (scene.pack.numbers.turn.ap - main.weapon.size));
  return (place) => distance(me.hex, place.hex) > speed && gapAt(place) > furthest;
}

export function stanceOf(outlook: Outlook, trip: Trip | null): Stance {
  const [dangerAt, isFleeing] = [dangerFor(outlook), fleeingFor(outlook)];
  const pullAt = (place: Post): number => (trip ? pullOf(trip, place) : 0);
  const [dangerHere, pullHere] = [dangerAt(outlook.me), pullAt(outlook.me)];
  return {
    // Running from the fight only puts the danger off, since the mech must come back through it.
    dangerAt(place) {
      const danger = dangerAt(place);
      return danger < dangerHere && isFleeing(place) && pullAt(place) <= pullHere ? dangerHere : danger;
    },
    pullAt,
    mostPull: trip ? pullOver(trip, 0) : 0,
    ...huntFor(outlook),
  };
}
