import { type Axial, axialOf, DIRECTIONS, distance, type Hex, offsetBetween } from '../../../../engine/core/hex';
import { planAttack } from '../../../../engine/overcharge/attack/plan';
import { aimRefusal } from '../../../../engine/overcharge/attack/targeting';
import { armOf } from '../../../../engine/overcharge/attack/weapons';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import { BASIC, NO_WALL } from '../../../../engine/overcharge/board/site';
import type { CommandOf } from '../../../../engine/overcharge/model/commands';
import type { Weapon } from '../../../../engine/overcharge/pack/catalogue';
import { gapOf, hexGap, hexPost, type Post, wallsBetween } from './geometry';
import type { Gun } from './kit';
import type { Figure, Outlook } from './outlook';
import { WEIGHTS } from './weights';
import { blowWorth, planWorth, signOf } from './worth';

/** How many of the likeliest aims the engine is asked about. */
const TRIED = 4;

const wayOf = (direction: number): Axial => DIRECTIONS[direction % DIRECTIONS.length] as Axial;

/** Whether a Line or a Cone would cover a hex on open ground. */
function covers({ area, areaSize = 1 }: Weapon, start: Hex, direction: number, hex: Hex): boolean {
  const [from, to] = [axialOf(start), axialOf(hex)];
  const [q, r, along, across] = [to.q - from.q, to.r - from.r, wayOf(direction), wayOf(direction + 1)];
  const a = q * across.r - r * across.q;
  const b = r * along.q - q * along.r;
  return a >= 0 && a + b < areaSize && (area === 'cone' ? b >= 0 : b === 0);
}

/** A Line or a Cone is tried from no further off than this, and from beside each target. */
const NEAR = 3;

function startsFor({ site, me }: Outlook, gun: Gun, targets: Figure[]): Post[] {
  const isBlast = gun.weapon.area === 'blast';
  const around = isBlast ? (gun.weapon.areaSize ?? 1) : 0;
  const starts: Post[] = [];
  const near = Math.min(gun.range, NEAR);
  for (const hex of site.board.hexes) {
    if (site.walls[hex] !== NO_WALL || distance(me.hex, hex) > gun.range + 2) continue;
    const post = hexPost(site, hex);
    const gap = gapOf(me, post);
    if (gap > gun.range) continue;
    if ((!isBlast && gap > 0 && gap <= near) || targets.some((target) => hexGap(post, target) <= around))
      starts.push(post);
  }
  return starts;
}

/** The best aim of an area from where the unit is. Aims are ranked as if on open ground, and the first few planned. */
export function aimArea(outlook: Outlook, gun: Gun): { action: CommandOf<'fight'>; worth: number } | null {
  const { scene, site, me, foes, friends } = outlook;
  const { weapon } = gun;
  const targets = foes.filter((foe) => gapOf(me, foe) <= gun.reach);
  const arm = targets.length > 0 && armOf(scene.pack, me.unit, weapon.id);
  if (!arm) return null;
  const near = [...targets, ...friends.filter((friend) => gapOf(me, friend) <= gun.reach)];
  const worths = near.map((each) => signOf(outlook, each) * blowWorth(outlook, gun, each));
  const isBlast = weapon.area === 'blast';
  const aims: { hex: Hex; direction: number; guess: number }[] = [];
  for (const start of startsFor(outlook, gun, targets)) {
    if (wallsBetween(site, me, start) > BASIC && !weapon.smart) continue;
    for (let direction = 0; direction < (isBlast ? 1 : DIRECTIONS.length); direction++) {
      let guess = 0;
      near.forEach((each, index) => {
        const isIn = isBlast
          ? hexGap(start, each) <= (weapon.areaSize ?? 1)
          : footprintAt(each.unit, each.hex).some((hex) => covers(weapon, start.hex, direction, hex));
        if (isIn) guess += worths[index] as number;
      });
      if (guess > 0) aims.push({ hex: start.hex, direction, guess });
    }
  }
  let best: ReturnType<typeof aimArea> = null;
  for (const { hex, direction, guess } of aims.sort((a, b) => b.guess - a.guess).slice(0, TRIED)) {
    if (best && best.worth >= guess - WEIGHTS.effort && !weapon.knockback) break;
    const aim = { kind: 'area', hex, direction } as const;
    if (aimRefusal(scene, me.unit, weapon, aim, false)) continue;
    const action = { type: 'fight', weapon: weapon.id, aim, thrown: false, knockback: true } as const;
    const worth = planWorth(outlook, gun, planAttack(scene, me.unit, arm, action));
    if (worth > (best?.worth ?? 0)) best = { action, worth };
  }
  return best;
}

/** Whether a Line that starts in range of a place could run through a target. */
export function isInLine({ weapon, range }: Gun, from: Post, to: Post): boolean {
  if (weapon.area !== 'line') return true;
  const { q, r } = offsetBetween(from.hex, to.hex);
  return Math.min(Math.abs(q), Math.abs(r), Math.abs(q + r)) <= range;
}
