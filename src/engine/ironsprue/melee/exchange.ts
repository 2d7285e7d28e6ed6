import { distance, type Hex } from '../../core/hex';
import { heightAt } from '../board/map';
import type { Decision } from '../model/decisions';
import { fighterOf, isAlive, mechOf, rivalOf } from '../model/lookup';
import { type Refusal, refuse } from '../../core/refusal';
import type { Fighter, Mech, MeleeFrame } from '../model/state';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { hasDiceToShare, rollPool } from './pool';
import { answerStrike, attackSuccesses, foeIn, parryCost, successes } from './strike';

/** E8. Why a mech standing in a hex could not fight this enemy. */
export function contactRefusal(scene: Scene, from: Hex, target: Mech, rule: string): Refusal | null {
  if (distance(from, target.hex) !== 1) return refuse('notAdjacent', rule, `${target.spec.name} is not adjacent.`);
  const board = boardIn(scene);
  const levels = Math.abs(heightAt(board, from) - heightAt(board, target.hex));
  if (levels <= scene.pack.numbers.melee.heightLimit) return null;
  return refuse('tooHigh', rule, `${target.spec.name} is ${levels} levels away, too far up or down to fight.`);
}

/** F11. Higher Piloting spends first, and the initiator wins a tie. */
export const firstToSpend = (mech: Mech, target: Mech): Mech =>
  target.spec.pilot.piloting > mech.spec.pilot.piloting ? target : mech;

export function beginExchange(play: Play, mech: Mech, target: Mech): void {
  emit(play, { type: 'exchangeBegan', mech: mech.id, target: target.id, first: firstToSpend(mech, target).id });
}

const grapplers = (frame: MeleeFrame): Fighter[] => frame.fighters.filter(({ grapple }) => grapple === 'won');
const bothAlive = ({ state }: Scene, frame: MeleeFrame): boolean =>
  frame.fighters.every(({ mech }) => isAlive(mechOf(state, mech)));

/** F11, F13. */
export function meleeDecision(scene: Scene, frame: MeleeFrame): Decision | null {
  if (!bothAlive(scene, frame)) return null;
  const mechIn = (fighter: Fighter): Mech => mechOf(scene.state, fighter.mech);
  const ask = (kind: 'share' | 'strike' | 'hold', fighter: Fighter | undefined): Decision | null =>
    fighter ? { kind, side: mechIn(fighter).side, mech: fighter.mech } : null;
  if (!frame.rolled) {
    const undecided = (fighter: Fighter): boolean =>
      !fighter.share && hasDiceToShare(scene, mechIn(fighter), foeIn(scene, frame, mechIn(fighter)));
    return ask('share', frame.fighters.find(undecided));
  }
  if (frame.strike) {
    const { mech, die, part } = frame.strike;
    const defender = rivalOf(frame, mech);
    const cost = parryCost(scene, frame, mechOf(scene.state, mech), die, part);
    return successes(defender).length >= cost
      ? { kind: 'parry', side: mechIn(defender).side, mech: defender.mech, cost }
      : null;
  }
  const striker = [fighterOf(frame, frame.turn), rivalOf(frame, frame.turn)].find(
    (fighter) => attackSuccesses(fighter).length > 0,
  );
  return ask('strike', striker) ?? (grapplers(frame).length === 1 ? ask('hold', grapplers(frame)[0]) : null);
}

export function endExchange(play: Play, frame: MeleeFrame): void {
  emit(play, { type: 'exchangeEnded', grapplesCancelled: bothAlive(play, frame) && grapplers(frame).length === 2 });
}

/** Does the next thing in an exchange that needs no decision. */
export function resumeMelee(play: Play, frame: MeleeFrame): void {
  if (frame.strike) return answerStrike(play, frame, null);
  if (frame.rolled) return endExchange(play, frame);
  for (const fighter of frame.fighters) {
    const mech = mechOf(play.state, fighter.mech);
    rollPool(play, mech, foeIn(play, frame, mech), fighter.share);
  }
}
