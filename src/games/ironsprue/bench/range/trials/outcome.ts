import { seededDice } from '../../../../../engine/core/dice';
import { present } from '../../../../../engine/core/inconsistency';
import { memo } from '../../../../../engine/core/memo';
import type { ShootCommand } from '../../../../../engine/ironsprue/flow/actions';
import { hull, isWhole } from '../../../../../engine/ironsprue/mech/stats';
import { mechOf } from '../../../../../engine/ironsprue/model/lookup';
import { patientOdds } from '../../../../../engine/ironsprue/odds/attackOdds';
import {
  addDamage,
  type AttackOdds,
  blankOdds,
  meanDamage,
  type MechOdds,
} from '../../../../../engine/ironsprue/odds/figures';
import { LOCATIONS } from '../../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../../engine/ironsprue/pack/pack';
import { playOn, type Scene } from '../../../../../engine/ironsprue/scene';
import { commandOf, type Drill, drillRefusal, isRanged, planOf } from './drills';
import { FARTHEST, SHOOTER, stageLane, TARGET, type Trial } from './lane';
import { attack } from './policy';

const EXCHANGES = 2000;

/** What one attack does to a whole target. */
export interface AttackOutcome {
  dealt: MechOdds;
  /** What the shooter suffers in an exchange; null for ranged fire. */
  taken: MechOdds | null;
  margin: AttackOdds['margin'];
}

function sampleExchange(scene: Scene, drill: Drill): AttackOutcome {
  const command = commandOf(scene, drill);
  const dice = seededDice('range');
  const [dealt, taken] = [blankOdds(TARGET), blankOdds(SHOOTER)];
  for (let sample = 0; sample < EXCHANGES; sample++) {
    const play = playOn(scene, dice);
    attack(play, command);
    const criticallyHit = new Set<number>();
    let struck = -1;
    for (const event of play.events) {
      if (event.type === 'locationRolled') struck = event.mech;
      if (event.type === 'penetrationRolled' && event.result === 'critical') criticallyHit.add(struck);
    }
    for (const odds of [dealt, taken]) {
      const after = mechOf(play.state, odds.mech);
      addDamage(odds, hull(mechOf(scene.state, odds.mech)) - hull(after), 1 / EXCHANGES);
      if (criticallyHit.has(odds.mech)) odds.anyCritical += 1 / EXCHANGES;
      for (const part of LOCATIONS) if (!isWhole(after, part)) odds.breaks[part] += 1 / EXCHANGES;
    }
  }
  return { dealt, taken, margin: 1.96 * Math.sqrt(0.25 / EXCHANGES) };
}

function volleyOutcome(scene: Scene, drill: ShootCommand): AttackOutcome {
  const { mechs, margin } = patientOdds(scene, planOf(scene, drill));
  return { dealt: present(mechs[0], 'target'), taken: null, margin };
}

/** For a legal drill. Ranged fire has the table's own odds, and an exchange is sampled on a fixed seed. */
export function outcomeOf(pack: Pack, trial: Trial, drill: Drill): AttackOutcome {
  const scene = stageLane(pack, trial);
  return isRanged(drill) ? volleyOutcome(scene, drill) : sampleExchange(scene, drill);
}

/** The mean damage at each distance from 1 to `FARTHEST`, and 0 where the attack is refused. */
export function damageByDistance(pack: Pack, trial: Trial, drill: Drill): number[] {
  // Most distances give the same dice, and differ only in where the wall stands.
  const known = new Map<string, number>();
  return Array.from({ length: FARTHEST }, (_, index) => {
    const scene = stageLane(pack, { ...trial, distance: index + 1 });
    if (!isRanged(drill) || drillRefusal(scene, drill)) return 0;
    const key = JSON.stringify(planOf(scene, drill).volleys.map((one) => ({ ...one, wall: one.wall !== null })));
    return memo(known, key, () => meanDamage(volleyOutcome(scene, drill).dealt.damage));
  });
}
