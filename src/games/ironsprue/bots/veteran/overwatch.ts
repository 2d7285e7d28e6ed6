import { aimBetween } from '../../../../engine/core/cone';
import { DIRECTIONS, distance, type Hex, neighbours, stepFrom } from '../../../../engine/core/hex';
import { heightAt } from '../../../../engine/ironsprue/board/map';
import { effectsOn } from '../../../../engine/ironsprue/mech/abilities';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { exitCost } from '../../../../engine/ironsprue/movement/steps';
import { boardIn, sightIn } from '../../../../engine/ironsprue/scene';
import { planAttack } from '../../../../engine/ironsprue/shot/plan';
import { longRange, usableGuns } from '../../../../engine/ironsprue/shot/weapons';
import { warmingCost } from './heat';
import { chanceToHit } from './odds';
import type { Outlook } from './outlook';
import type { Rival } from './rival';
import type { Deed } from './shots';
import { volleyWorth } from './volleys';
import { NO_WAY, walksOf } from './walks';
import { appraisalOf, type Judge } from './worth';
import { walkToGoal } from './goals';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import { accuracyBonus } from '../../../../engine/ironsprue/shot/conditions';

/** Where a mech will walk if it makes for its nearest zone or its goal, from its own hex on. */
function expectedRoute(judge: Judge, mech: Mech): Hex[] {
  const walks = walksOf(judge, mech);
  const { exits } = walks;
  const toZones = playsForScore(judge.state) ? walks.toZones : [walkToGoal(judge, mech)];
  const away = (walk: Uint8Array | undefined, hex: Hex): number => walk?.[hex] ?? NO_WAY;
  const goal = toZones.reduce((best, walk) => (away(walk, mech.hex) < away(best, mech.hex) ? walk : best), toZones[0]);
  const route = [mech.hex];
  for (let at = mech.hex, mp = judge.weights.pace * speed(mech, judge.pack.numbers); ;) {
    const left = away(goal, at);
    const direction = DIRECTIONS.findIndex((_, way) => {
      const cost = exitCost(exits, at, way);
      return cost > 0 && away(goal, stepFrom(at, way)) + cost === left;
    });
    if (direction < 0 || (mp -= exitCost(exits, at, direction)) < 0) return route;
    route.push((at = stepFrom(at, direction)));
  }
}

/** Where an enemy may be caught moving, and how likely that is: on its way to a zone, or stepping out for a shot. */
function ambush(
  judge: Judge,
  mech: Mech,
  { foe, vantages }: Rival,
  reach: number,
): { spot: Hex; likely: number } | null {
  const isSeen = (hex: Hex): boolean =>
    hex !== mech.hex && distance(mech.hex, hex) <= reach && sightIn(judge, mech.hex, hex).clear;
  const route = expectedRoute(judge, foe);
  const onTheWay = route.findLast(isSeen);
  if (onTheWay !== undefined)
    return { spot: onTheWay, likely: route.length > 1 ? judge.weights.crossing : judge.weights.stirring };
  const walk = walksOf(judge, foe).from(foe.hex);
  const [spot] = [...neighbours(foe.hex), ...vantages]
    .filter((hex) => walk[hex] !== NO_WAY && isSeen(hex))
    .sort((a, b) => (walk[a] ?? 0) - (walk[b] ?? 0));
  return spot === undefined ? null : { spot, likely: judge.weights.peeking };
}

/** E7. The best watch from where the outlook's mech stands, among those that might be worth more than `toBeat`. */
export function overwatchDeed({ judge, mech, rivals }: Outlook, toBeat: number): Deed | null {
  const { shot, conditions } = judge.pack.numbers;
  const board = boardIn(judge);
  let best: Deed | null = null;
  for (const rival of rivals) {
    const { foe, ours } = rival;
    const reacts = mech.reaction || foe.acted;
    if (!ours || !reacts || appraisalOf(judge, foe).rounds === 0) continue;
    const punch = ours.punch(conditions.overwatch);
    if (judge.weights.crossing * punch <= toBeat || distance(mech.hex, foe.hex) > ours.reach + rival.lunge) continue;
    const chance = ambush(judge, mech, rival, ours.reach);
    if (!chance || chance.likely * punch <= toBeat || effectsOn(judge, foe, 'unwatched', mech).length > 0) continue;
    const { spot, likely } = chance;
    const level = heightAt(board, spot);
    const { wall } = sightIn(judge, mech.hex, spot);
    const height = heightAt(board, mech.hex) > level ? conditions.highGround : 0;
    const dice =
      conditions.overwatch +
      accuracyBonus(judge, mech, 'overwatch') +
      height -
      (wall === null ? 0 : conditions.hardCover);
    const orders = usableGuns(mech)
      .filter(({ item }) => distance(mech.hex, spot) <= longRange(item, shot))
      .map(({ mount }) => ({ weapon: mount, ammo: 'standard' as const, target: foe.id }));
    for (const volley of planAttack(judge, mech, 'overwatch', orders).volleys) {
      volley.wall = wall;
      const worth = volleyWorth(judge, volley, chanceToHit(volley.evasion - volley.accuracy, dice));
      const besides = likely * (worth - warmingCost(judge, mech, volley.heat));
      const command = { type: 'overwatch', weapon: volley.weapon, aim: aimBetween(mech.hex, spot), level } as const;
      if (besides > (best?.besides ?? 0)) best = { command, full: true, harm: 0, besides, heat: 0 };
    }
  }
  return best;
}
