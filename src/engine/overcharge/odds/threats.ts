import { DIRECTIONS, distance, type Hex, neighbours } from '../../core/hex';
import { isRefusal, rangeOf, startOf, wayTo } from '../attack/targeting';
import { armRefusal, armsOf } from '../attack/weapons';
import { areaOf, areaTakesIn, blastAround } from '../board/areas';
import { NO_WALL, type Site, siteIn } from '../board/site';
import { apart, groundSpot, type Spot, spotOf } from '../board/space';
import { characterOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { isMech, isPresent, type Unit } from '../model/unit';
import { type Stance, stancesOf } from '../movement/stances';
import type { Weapon } from '../pack/catalogue';
import { boardIn, type Scene } from '../scene';
import { canEngage } from '../unit/engagement';

/** A unit as it could act in its next turn. It has `ap`, and with Overcharge the `most`. */
interface Outlook {
  unit: Unit;
  ap: number;
  most: number;
  stances: Stance[];
}

/** O5, O20, O21, O26. Null for one that can do nothing. A mech that is Shut Down must first Boot Up. */
function outlookOf(scene: Scene, body: Unit, altitude?: number): Outlook | null {
  const { turn, costs, actions } = scene.pack.numbers;
  const character = characterOf(scene.state, body);
  if (!character || !isPresent(body) || body.downed || body.stunned) return null;
  const ap = Math.max(0, turn.ap - character.owed) - (body.shutDown ? costs.bootUp : 0);
  if (ap < 0) return null;
  const [unit, most] = [{ ...body, shutDown: false }, ap + (isMech(body) ? actions.overchargeAp : 0)];
  return { unit, ap, most, stances: stancesOf(scene, unit, most, altitude) };
}

/** One way to use a weapon. */
interface Use {
  weapon: Weapon;
  /** The least AP in which it could be aimed at a spot, with the move, a reload and a Disengage. Infinity if it could not. */
  apTo: (spot: Spot) => number;
}

/** Where a unit would attack from. */
interface Place {
  hex: Hex;
  spot: Spot;
  engaged: boolean;
}

/** How far some hexes reach from the first of them. */
const spreadOf = (hexes: readonly Hex[]): number => Math.max(...hexes.map((hex) => distance(hexes[0] ?? hex, hex)));

/** O12, O16, O18. With a `target`, it leaves out the places that are plainly too far from that. */
function usesOf(scene: Scene, { unit, most, stances }: Outlook, target?: Spot): Use[] {
  const { reload, disengage } = scene.pack.numbers.costs;
  const hostile = scene.state.units.filter((other) => other.side !== unit.side && canEngage(other));
  const hostileSpots = hostile.map((other) => spotOf(scene, other));
  const ownSpread = spreadOf(spotOf(scene, unit).hexes);
  const targetSpread = target ? spreadOf(target.hexes) : Infinity;
  const known: Place[] = [];
  const placeAt = ({ hex, altitude }: Stance, index: number): Place => {
    if (known[index]) return known[index];
    const spot = spotOf(scene, unit, hex, altitude);
    return (known[index] = { hex, spot, engaged: hostileSpots.some((other) => apart(spot, other) <= 1) });
  };
  return armsOf(scene.pack, unit).flatMap((arm) => {
    const { weapon } = arm;
    const refusal = armRefusal(unit, arm);
    const isJammed = armRefusal(unit, { weapon, slot: null }) !== null;
    if (refusal && (refusal.code !== 'unloaded' || isJammed)) return [];
    return (weapon.thrown ? [false, true] : [false]).map((thrown): Use => {
      const freeing = (thrown || !weapon.melee) && weapon.size > 1 ? (isMech(unit) ? disengage : Infinity) : 0;
      const range = rangeOf(scene, unit, weapon, thrown);
      const furthest = range + (weapon.areaSize ?? 1) + ownSpread + targetSpread;
      const priced: { place: Place; ap: number }[] = [];
      stances.forEach((stance, index) => {
        const least = stance.ap + weapon.size + (refusal ? reload : 0);
        if (least > most || distance(stance.hex, target?.hexes[0] ?? stance.hex) > furthest) return;
        const place = placeAt(stance, index);
        const ap = least + (place.engaged ? freeing : 0);
        if (ap <= most) priced.push({ place, ap });
      });
      priced.sort((a, b) => a.ap - b.ap);
      function apTo(to: Spot): number {
        // Most places are plainly too far, which one distance shows.
        const [near = unit.hex, far] = [to.hexes[0], range + ownSpread + spreadOf(to.hexes)];
        const cheapest = priced.find(
          ({ place: { hex, spot } }) =>
            distance(hex, near) <= far &&
            apart(spot, to) <= range &&
            !isRefusal(wayTo(scene, unit, weapon, thrown, spot, to)),
        );
        return cheapest?.ap ?? Infinity;
      }
      return { weapon, apTo };
    });
  });
}

/** O13. All that an area could cover from a start, whichever way it is turned. */
const sweepOf = (site: Site, weapon: Weapon, start: Hex): Hex[] =>
  DIRECTIONS.flatMap((_, direction) => areaOf(site, weapon, start, direction));

/** What a unit could do in its next turn, with the board as it stands. */
export interface Threat {
  ap: number;
  /** Those that cost more than `ap` need Overcharge. */
  stances: Stance[];
  /** The hexes on which someone on the ground could be struck without Overcharge, and with it. */
  strikes: Hex[];
  overcharged: Hex[];
}

export function threatOf(scene: Scene, body: Unit): Threat | null {
  const outlook = outlookOf(scene, body);
  if (!outlook) return null;
  const site = siteIn(scene);
  const open = site.board.hexes.filter((hex) => site.walls[hex] === NO_WALL);
  const [strikes, overcharged] = [new Set<Hex>(), new Set<Hex>()];
  for (const { weapon, apTo } of usesOf(scene, outlook)) {
    const isSingle = weapon.area === 'single';
    const asked = isSingle ? open.filter((hex) => !strikes.has(hex)) : open;
    const costs = asked.map((hex) => apTo(groundSpot(scene, hex)));
    for (const [struck, ap] of [
      [strikes, outlook.ap],
      [overcharged, outlook.most],
    ] as const) {
      const starts = new Set(asked.filter((_, index) => (costs[index] ?? Infinity) <= ap));
      // An area that starts further in reaches nothing that one on the rim does not.
      const rim = isSingle ? [] : [...starts].filter((hex) => neighbours(hex).some((next) => !starts.has(next)));
      const beyond =
        weapon.area === 'blast'
          ? blastAround(site, rim, weapon.areaSize ?? 1)
          : rim.flatMap((start) => sweepOf(site, weapon, start));
      for (const hex of [...starts, ...beyond]) struck.add(hex);
    }
  }
  return { ap: outlook.ap, stances: outlook.stances, strikes: [...strikes], overcharged: [...overcharged] };
}

/** An enemy that could Fight a unit in its next turn. */
export interface Danger {
  unit: UnitId;
  weapons: { weapon: Weapon; overcharge: boolean }[];
}

/** The least AP in which a weapon could strike a spot. It stops looking once that is no more than `enough`. */
function apToStrike(scene: Scene, { weapon, apTo }: Use, target: Spot, enough: number): number {
  if (weapon.area === 'single') return apTo(target);
  const [site, size] = [siteIn(scene), weapon.areaSize ?? 1];
  const covers = (start: Hex): boolean =>
    DIRECTIONS.some((_, direction) => target.hexes.some((hex) => areaTakesIn(site, weapon, start, direction, hex)));
  let least = Infinity;
  for (const start of boardIn(scene).hexes) {
    if (site.walls[start] !== NO_WALL || target.hexes.every((hex) => distance(hex, start) > size) || !covers(start))
      continue;
    const spot = startOf(scene, start);
    const ap = Math.abs(spot.height - target.height) <= size ? apTo(spot) : Infinity;
    least = Math.min(least, ap);
    if (least <= enough) break;
  }
  return least;
}

/** O2. Pilot weapons are no danger to a mech. */
export function threatsTo(scene: Scene, target: Unit, among: readonly Unit[] = scene.state.units): Danger[] {
  const spot = spotOf(scene, target);
  return among.flatMap((enemy) => {
    const isFoe = enemy.side !== target.side && (isMech(enemy) || !isMech(target));
    const outlook = isFoe && outlookOf(scene, enemy, target.altitude);
    if (!outlook) return [];
    const least = new Map<Weapon, number>();
    for (const use of usesOf(scene, outlook, spot)) {
      const ap = apToStrike(scene, use, spot, outlook.ap);
      if (ap < (least.get(use.weapon) ?? Infinity)) least.set(use.weapon, ap);
    }
    const weapons = [...least].map(([weapon, ap]) => ({ weapon, overcharge: ap > outlook.ap }));
    return weapons.length > 0 ? [{ unit: enemy.id, weapons }] : [];
  });
}
