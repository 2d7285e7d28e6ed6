import { distance, type Hex } from '../../../../engine/core/hex';
import { memoByIdentity } from '../../../../engine/core/memo';
import { footprintAt, footprintOf } from '../../../../engine/overcharge/board/footprint';
import type { Board } from '../../../../engine/overcharge/board/map';
import { standingOf } from '../../../../engine/overcharge/board/site';
import { roomFor } from '../../../../engine/overcharge/board/space';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { isMech } from '../../../../engine/overcharge/model/unit';
import { fallDamage } from '../../../../engine/overcharge/movement/falling';
import { flightCost } from '../../../../engine/overcharge/movement/price';
import { reachable } from '../../../../engine/overcharge/movement/reach';
import { turnIn } from '../../../../engine/overcharge/turn/current';
import { fallsAtTurnEnd } from '../../../../engine/overcharge/turn/turn';
import type { Place } from './deed';
import { gapOf } from './geometry';
import { apWorth, type Figure, type Outlook } from './outlook';
import { readySystems } from './techs';
import { WEIGHTS } from './weights';
import { blowWorth, damageWorth, hazardWorth } from './worth';

/** Where the unit could go, and the commands that take it there. */
export interface Places {
  all: Place[];
  moveTo: (place: Place) => Action | null;
}

/** It looks no more Moves ahead than this. The last AP of a turn is planned when it comes. */
const MOST_MOVES = 3;

function placeAt(outlook: Outlook, hex: Hex, altitude: number, by: Place['by'], ap: number, toll: number): Place {
  const { me, site, foes, scene } = outlook;
  const height = (standingOf(site, me.unit).level[hex] as number) + altitude;
  const { unit, shape } = me;
  const place = {
    unit,
    shape,
    hex,
    altitude,
    height,
    by,
    ap,
    heat: 0,
    isFreed: false,
    isEngaged: false,
    toll,
    danger: 0,
  };
  if (!turnIn(scene).disengaged)
    for (const foe of foes) if (foe.isActive && gapOf(place, foe) <= 1) place.isEngaged = true;
  return place;
}

/** Where it is, with the fall or the hazard that ending the turn there would bring. */
export function stayingPlace(outlook: Outlook): Place {
  const { scene, me } = outlook;
  const { unit, hex, altitude } = me;
  const fall = fallsAtTurnEnd(scene)
    ? damageWorth(outlook, me, fallDamage(scene.pack, altitude + unit.fallen)) + 0.5
    : 0;
  const hazard = altitude > 0 ? 0 : hazardWorth(outlook, me, footprintOf(unit));
  return placeAt(outlook, hex, altitude, 'staying', 0, fall + hazard * (unit.scorched ? 0.5 : 1.5));
}

/** O18. Each mech that would Fight it for breaking away, and what that would cost. */
function watchers(outlook: Outlook, here: Place): { foe: Figure; worth: number }[] {
  const { scene, me, foes } = outlook;
  if (!here.isEngaged || !isMech(me.unit)) return [];
  return foes
    .filter(
      (foe) => foe.isActive && isMech(foe.unit) && gapOf(me, foe) <= 1 && !turnIn(scene).reacted.includes(foe.unit.id),
    )
    .map((foe) => {
      const guns = foe.kit.guns.filter(({ weapon, uses }) => uses > 0 && (weapon.melee || weapon.size === 1));
      const blow = Math.max(0, ...guns.map((gun) => blowWorth(outlook, gun, me)));
      // The enemy pays an AP for it.
      return { foe, worth: Math.max(blow / 3, blow - apWorth(outlook, foe) / 2) };
    });
}

/** Low enough that a fall does nothing, and out of a melee weapon's reach if there is one to fear. */
function cruisingAltitude({ scene, foes }: Outlook): number {
  const { falling, flight } = scene.pack.numbers;
  const fearsMelee = foes.some(({ kit }) => kit.main?.weapon.melee && !kit.flies && kit.might > 0);
  return Math.min(flight.ceiling, fearsMelee ? Math.max(1, Math.min(2, falling.hexes - 1)) : 1);
}

/** All but where it is, for up to so many AP. */
export function placesFor(outlook: Outlook, here: Place, ap: number): Places {
  const { scene, site, me } = outlook;
  const { unit, kit } = me;
  const { costs } = scene.pack.numbers;
  const turn = turnIn(scene);
  const moves = Math.min(MOST_MOVES, Math.floor(ap / costs.move));
  const priceOfMove = (cost: number, left: number): number =>
    Math.max(0, Math.ceil((cost - left) / kit.speed)) * costs.move;
  const hazardAt = (hex: Hex): number => hazardWorth(outlook, me, footprintAt(unit, hex));
  const all: Place[] = [];
  const speed = kit.speed > 0 ? turn.speed + moves * kit.speed : 0;
  const walks = speed > 0 && unit.altitude === 0 ? reachable(scene, unit, speed) : null;
  const risk = walks && !unit.scorched ? hazardWorth(outlook, me, hazardHexes(site.board)) : 0;
  for (const hex of walks?.hexes ?? []) {
    const cost = walks?.costTo(hex) ?? 0;
    const harm = walks?.isRisky(hex) ? risk + hazardAt(hex) / 2 : 0;
    all.push(placeAt(outlook, hex, 0, 'walk', priceOfMove(cost, turn.speed), WEIGHTS.effort * (2 + cost / 5) + harm));
  }
  const jump = readySystems(outlook).find((system) => system.effect === 'teleport' && system.ap <= ap);
  const flies = kit.flies && !unit.prone && speed > 0;
  if (flies || jump) {
    const hasRoom = roomFor(scene, unit);
    const left = turn.heading ? 0 : turn.speed;
    const altitudes = !flies ? [] : unit.altitude > 0 ? [0, unit.altitude] : [cruisingAltitude(outlook)];
    const range = jump?.effect === 'teleport' ? jump.range : 0;
    const furthest = flies ? left + moves * kit.speed : 0;
    for (const hex of site.board.hexes) {
      const far = distance(unit.hex, hex);
      if (far > Math.max(range, furthest) || !hasRoom(hex)) continue;
      for (const altitude of altitudes) {
        const cost = flightCost(unit, hex, altitude);
        if (cost > furthest || (far === 0 && altitude >= unit.altitude)) continue;
        const toll = WEIGHTS.effort * (3 + cost / 5) + (altitude > 0 ? WEIGHTS.effort : hazardAt(hex));
        all.push(placeAt(outlook, hex, altitude, 'fly', priceOfMove(cost, left), toll));
      }
      if (jump && far > 0 && far <= range) {
        const place = placeAt(outlook, hex, unit.altitude, 'teleport', jump.ap, 3 * WEIGHTS.effort + hazardAt(hex));
        place.heat = jump.selfHeat ?? 0;
        all.push(place);
      }
    }
  }
  const watching = watchers(outlook, here);
  for (const place of here.isEngaged && isMech(unit) ? [here, ...all] : []) {
    if (place.by === 'teleport') continue;
    if (place.ap + costs.disengage <= ap)
      all.push({
        ...place,
        ap: place.ap + costs.disengage,
        isFreed: true,
        isEngaged: false,
        toll: place.toll + WEIGHTS.effort,
      });
    for (const { foe, worth } of watching) if (gapOf(place, foe) > 1) place.toll += worth;
  }
  return {
    all,
    moveTo({ by, hex, altitude }) {
      if (by === 'fly') return { type: 'fly', hex, altitude };
      if (by === 'teleport') return jump ? { type: 'teleport', system: jump.id, hex } : null;
      const route = walks?.routeTo(hex);
      return route ? { type: 'walk', route } : null;
    },
  };
}

/** One hex of each of a map's hazards. */
const hazardHexes = memoByIdentity(({ map, hazards }: Board): Hex[] =>
  map.hazards.map((hazard) => hazards.indexOf(hazard)).filter((hex) => hex >= 0),
);
