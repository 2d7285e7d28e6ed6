import { ALL_HEXES, distance, type Hex, neighbours } from '../../core/hex';
import { canStandOn, heightAt } from '../board/map';
import { sightsOn } from '../board/sight';
import { bladesOf } from '../melee/pool';
import { enemiesOf, isAlive, mechAt } from '../model/lookup';
import type { Mech } from '../model/state';
import type { MechId } from '../model/terms';
import type { Side } from '../../core/sides';
import { boardIn, type Scene } from '../scene';
import { withMechs } from '../shot/plan';
import { ammoFor, type Gun, longRange, profileOf, usableGuns, weaponRefusal } from '../shot/weapons';
import { type NextActivation, nextActivationOf } from './nextActivation';
import { roundsOf } from '../battle/goals';
import { usesLeft } from '../battle/uses';
import { isSmart, sensors } from '../mech/stats';
import { BATTLE_ACTION_NAMES } from '../model/names';

export interface ShotThreat {
  weapon: string;
  /** The least that it must do first. `lock` is Indirect fire, once an ally of the shooter's has Locked the target. */
  needs: 'nothing' | 'move' | 'boost' | 'lock';
}

/** What one enemy could do to a mech in its next activation. */
export interface Threat {
  mech: MechId;
  shots: ShotThreat[];
  melee: { weapons: string[]; bash: boolean; needs: 'nothing' | 'move' | 'charge' } | null;
}

/** F1, F12. With the farthest-reaching ammunition that it has left. */
function reachOfGun({ scene, mech }: NextActivation, gun: Gun): number {
  const loaded = ammoFor(gun).filter((ammo) => !weaponRefusal(mech, gun.mount, ammo));
  return Math.max(...loaded.map((ammo) => longRange(profileOf(gun, ammo), scene.pack.numbers.shot)));
}

/** L8. How far a gun fires with no line of sight. */
const senseOf = (mech: Mech, { mount }: Gun): number => (isSmart(mech, mount) ? sensors(mech) : 0);

/** F1, H4. The nearest hex that it could shoot from. Within `blind` hexes, it needs no line of sight. */
function firingHex({ scene, firesFrom }: NextActivation, reach: number, at: Hex, blind: number): Hex | undefined {
  const sights = sightsOn(boardIn(scene), scene.pack.numbers.sight);
  return firesFrom.find(
    (from) =>
      from !== at && distance(from, at) <= reach && (distance(from, at) <= blind || sights.between(from, at).clear),
  );
}

const needsFor = (next: NextActivation, from: Hex): ShotThreat['needs'] =>
  from === next.mech.hex ? 'nothing' : next.walks.includes(from) ? 'move' : 'boost';

/** L7. */
function bombardmentAt(next: NextActivation, at: Hex): ShotThreat[] {
  const { scene, mech, fightsFrom } = next;
  if (usesLeft(scene.state, mech, 'bombard') === 0) return [];
  const { bombardRange, bombardRadius } = scene.pack.numbers.battle;
  const from = fightsFrom.find((hex) => distance(hex, at) <= bombardRange + bombardRadius);
  return from === undefined ? [] : [{ weapon: BATTLE_ACTION_NAMES.bombard, needs: needsFor(next, from) }];
}

/** `locked` is whether the target will still be Locked by then. */
function shotsAt(next: NextActivation, at: Hex, locked: boolean): ShotThreat[] {
  return usableGuns(next.mech).flatMap((gun): ShotThreat[] => {
    const [weapon, reach, indirect] = [gun.item.name, reachOfGun(next, gun), gun.item.tags.includes('indirect')];
    const from = firingHex(next, reach, at, indirect && locked ? reach : senseOf(next.mech, gun));
    if (from === undefined)
      return indirect && firingHex(next, reach, at, reach) !== undefined ? [{ weapon, needs: 'lock' }] : [];
    return [{ weapon, needs: needsFor(next, from) }];
  });
}

/** E8. The hexes that can be fought from this one, which are also those that can fight it. */
function inContact(scene: Scene, hex: Hex): Hex[] {
  const board = boardIn(scene);
  const { heightLimit } = scene.pack.numbers.melee;
  return neighbours(hex).filter(
    (other) => canStandOn(board, other) && Math.abs(heightAt(board, other) - heightAt(board, hex)) <= heightLimit,
  );
}

const onlyBashes = (scene: Scene, mech: Mech): boolean => bladesOf(scene, mech)[0]?.source === 'bash';

function meleeAt({ scene, mech, fightsFrom, chargesTo }: NextActivation, at: Hex): Threat['melee'] {
  const beside = inContact(scene, at);
  if (!beside.some((hex) => chargesTo.includes(hex))) return null;
  const needs = beside.includes(mech.hex)
    ? 'nothing'
    : beside.some((hex) => fightsFrom.includes(hex))
      ? 'move'
      : 'charge';
  return { weapons: [...new Set(bladesOf(scene, mech).map(({ name }) => name))], bash: onlyBashes(scene, mech), needs };
}

/** I4, I5. In the last round, a mech that has acted will not act again. */
const willAct = (scene: Scene, mech: Mech): boolean => !mech.acted || scene.state.round < roundsOf(scene);

/** The enemies that could attack a mech where it stands, before it acts again. Each is taken alone. */
export function threatsTo(scene: Scene, target: Mech): Threat[] {
  return enemiesOf(scene.state, target).flatMap((enemy) => {
    if (!isAlive(target) || !willAct(scene, enemy)) return [];
    const next = nextActivationOf(scene, enemy);
    const shots = [...shotsAt(next, target.hex, target.locked && !enemy.acted), ...bombardmentAt(next, target.hex)];
    const melee = meleeAt(next, target.hex);
    return shots.length > 0 || melee ? [{ mech: enemy.id, shots, melee }] : [];
  });
}

/** The hexes in which a mech could attack an enemy, in its next activation. */
export interface Menace {
  /** By sight or with Smart Ammo, so without Indirect fire or a Bombardment. */
  shoots: Hex[];
  fights: Hex[];
}

export function menaceOf(next: NextActivation): Menace {
  const { scene, mech, chargesTo } = next;
  const reach = Math.max(0, ...usableGuns(mech).map((gun) => reachOfGun(next, gun)));
  const sensed = Math.max(0, ...usableGuns(mech).map((gun) => Math.min(senseOf(mech, gun), reachOfGun(next, gun))));
  const holdsEnemy = (hex: Hex): boolean =>
    canStandOn(boardIn(scene), hex) && mechAt(scene.state, hex)?.side !== mech.side;
  const fights = new Set(chargesTo.flatMap((hex) => inContact(scene, hex)));
  return {
    shoots: ALL_HEXES.filter((hex) => holdsEnemy(hex) && firingHex(next, reach, hex, sensed) !== undefined),
    fights: ALL_HEXES.filter((hex) => holdsEnemy(hex) && fights.has(hex)),
  };
}

export interface Danger {
  /** For each hex, how many enemies could shoot or fight a mech there. */
  attackers: number[];
  /** The hexes that an enemy with a melee weapon could fight. */
  blades: Hex[];
}

/** The danger of the whole board to a side. A `mover` of that side is lifted off it, so that it is in nobody's way. */
export function dangerTo(now: Scene, side: Side, mover?: Mech): Danger {
  const scene = mover ? withMechs(now, [{ ...mover, status: 'undeployed' }]) : now;
  const [attackers, blades] = [ALL_HEXES.map(() => 0), new Set<Hex>()];
  for (const enemy of scene.state.mechs) {
    if (enemy.side === side || !isAlive(enemy) || !willAct(scene, enemy)) continue;
    const { shoots, fights } = menaceOf(nextActivationOf(scene, enemy));
    for (const hex of new Set([...shoots, ...fights])) attackers[hex] = (attackers[hex] ?? 0) + 1;
    if (!onlyBashes(scene, enemy)) for (const hex of fights) blades.add(hex);
  }
  return { attackers, blades: [...blades] };
}
