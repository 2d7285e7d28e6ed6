import { ordersOf } from '../../../engine/ironsprue/flow/actions';
import { planBackupFire } from '../../../engine/ironsprue/flow/attack';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import { zonePointsIn } from '../../../engine/ironsprue/flow/scoring';
import { whileCharging } from '../../../engine/ironsprue/mech/abilities';
import { stressOdds } from '../../../engine/ironsprue/mech/heat';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { isAlive, mechOf, teamOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { GameResult } from '../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/ironsprue/scene';
import { planAttack } from '../../../engine/ironsprue/shot/plan';
import { exchangeWorth } from './veteran/exchange';
import { heatCost } from './veteran/heat';
import { defenceWorth, planWatched } from './veteran/reactions';
import { attackWorth } from './veteran/volleys';
import { WEIGHTS } from './veteran/weights';
import { appraisalOf, judging, mendingWorth, partWorth } from './veteran/worth';
import { groundOutlook } from './veteran/zones';
import { bombardmentWorth } from './veteran/reserves';

/*
 * How `ace` scores a game that it has imagined. An attack counts for what it was expected to do and not for what the
 * dice made of it, which takes out most of the luck, so that a few tries tell two plans apart.
 */

/** What winning is worth, beside the points that led to it. */
const WINNING = 6;
/** The share of the zones, Heat and Stress still to come that is believed. */
const FORESIGHT = 0.5;

/** The harm that an answer is expected to do, or to save, for the side that gives it. */
export function expectedGain(scene: Scene, decision: Decision, answer: Answer): number {
  if (!('mech' in decision)) return 0;
  const judge = judging(scene, WEIGHTS);
  const mech = mechOf(scene.state, decision.mech);
  switch (answer.type) {
    case 'fire':
    case 'barrage':
    case 'aimedShot':
      return attackWorth(judge, planAttack(scene, mech, answer.type, ordersOf(answer)));
    case 'melee':
      return exchangeWorth(judge, mech, mechOf(scene.state, answer.target));
    case 'charge':
      return exchangeWorth(judging(whileCharging(scene), WEIGHTS), mech, mechOf(scene.state, answer.target));
    case 'takeOverwatchShot':
      return attackWorth(judge, planWatched(judge, mech.id, answer));
    case 'backupFire':
      return attackWorth(judge, planBackupFire(scene, mech, answer));
    case 'defend':
      return defenceWorth(judge, mech.id, answer);
    case 'bombard':
      return bombardmentWorth(judge, mech, answer.hex);
    case 'stabilize':
    case 'redundantRepair':
      return answer.part ? mendingWorth(judge, mech, answer.part) : 0;
    default:
      return 0;
  }
}

/** What an event that no attack accounts for gains a side: zones, slag and the risk of a meltdown. */
export function eventGain(scene: Scene, side: Side, event: GameEvent): number {
  if (event.type === 'zonesScored') {
    const lead = event.holders.reduce<number>((all, by) => all + (by === null ? 0 : by === side ? 1 : -1), 0);
    return lead * zonePointsIn(scene.pack.numbers.game, scene.state.round);
  }
  if (
    event.type !== 'stressRolled' &&
    !(event.type === 'partDamaged' && event.cause.by === null && event.cause.kind !== 'blast')
  )
    return 0;
  const mech = mechOf(scene.state, event.mech);
  const worth = appraisalOf(judging(scene, WEIGHTS), mech);
  const loss =
    event.type === 'partDamaged'
      ? event.amount * partWorth(worth, event.part).perPoint
      : (stressOdds(event.excess, scene.pack.numbers, mech)?.meltdown ?? 0) * worth.whole;
  return mech.side === side ? -loss : loss;
}

/** What the end of a game is worth to a side. It is this that makes `ace` guard a lead, and gamble when behind. */
export const verdict = ({ winner }: GameResult, side: Side): number =>
  winner === null ? 0 : winner === side ? WINNING : -WINNING;

/** A side's lead in what is still to come: zones, Heat and Stress. The dead of `scene` are counted as they stood `before`. */
export function prospects(scene: Scene, before: State, side: Side): number {
  const judge = judging(scene, WEIGHTS);
  const outlook = (of: Side): number => {
    // The worth of the attacks that killed a mech already includes the zones that it would have held.
    const team = teamOf(scene.state, of).filter(
      (mech) => mech.status !== 'undeployed' && isAlive(before.mechs[mech.id] ?? mech),
    );
    const burdens = team
      .filter(isAlive)
      .map((mech) => heatCost(judge, mech, mech.heat) + (mech.slowed ? WEIGHTS.slowed : 0));
    return burdens.reduce((all, burden) => all - burden, groundOutlook(judge, team));
  };
  return FORESIGHT * (outlook(side) - outlook(opponent(side)));
}
