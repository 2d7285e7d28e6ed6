import { type Refusal, refuse } from '../../core/refusal';
import { unitsApart } from '../board/space';
import { isEmpty, isMech, isPresent, type Unit } from '../model/unit';
import type { SystemOf } from '../pack/catalogue';
import type { Pack } from '../pack/pack';
import { isFriendly } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';
import { processingContest, rollCheck, type Test } from '../unit/checks';
import { changeHeat } from '../unit/heat';
import { shutDown } from '../unit/shutDown';
import { sensorsOf } from '../unit/stats';

type Tech = SystemOf<'tech'>;

function idleRefusal({ result }: Tech, target: Unit): Refusal | null {
  if ((result === 'stun' || result === 'shutDown') && (target.stunned || target.stunProof))
    return refuse('stunProof', 'O20', 'It cannot be Stunned again until it has had a free turn.');
  const isIdle =
    (result === 'prone' && target.prone) ||
    (result === 'cool' && target.heat === 0) ||
    (result === 'repair' && target.damage === 0);
  return isIdle ? refuse('noUse', 'O29', 'It would do nothing to that mech.') : null;
}

/** O21, O29. It needs no sight. */
export function techRefusal(scene: Scene, unit: Unit, tech: Tech, target: Unit | undefined): Refusal | null {
  if (!target || !isPresent(target) || !isMech(target) || isEmpty(target))
    return refuse('noTarget', 'O29', 'A tech action needs a mech that is in the fight.');
  if ((target.side === unit.side) !== isFriendly(tech.result))
    return refuse('wrongSide', 'O29', isFriendly(tech.result) ? 'That is for your own side.' : 'That is for an enemy.');
  if (unitsApart(scene, unit, target) > sensorsOf(scene, unit))
    return refuse('outOfRange', 'O29', 'That is past the mech’s Sensors.');
  return target.shutDown
    ? refuse('shutDown', 'O21', 'A mech that is Shut Down takes no tech effect.')
    : idleRefusal(tech, target);
}

/** O29. Null if it succeeds with no roll. */
export const techTest = (pack: Pack, unit: Unit, { result }: Tech, target: Unit): Test | null =>
  isFriendly(result) ? null : processingContest(pack, unit, target);

export function useTech(play: Play, unit: Unit, tech: Tech, target: Unit): void {
  const { result, amount = 1, turns = 1 } = tech;
  const test = techTest(play.pack, unit, tech, target);
  const check = test && rollCheck(play, test);
  emit(play, { type: 'techUsed', unit: unit.id, target: target.id, system: tech.id, check });
  if (check?.passed === false) return;
  switch (result) {
    case 'heat':
    case 'cool':
      return changeHeat(play, target, result === 'heat' ? amount : -amount, 'tech');
    case 'stun':
      return emit(play, { type: 'stunned', unit: target.id });
    case 'shutDown':
      return shutDown(play, target);
    case 'prone':
      return emit(play, { type: 'knockedProne', unit: target.id });
    case 'repair':
      return emit(play, { type: 'mended', unit: target.id, amount: Math.min(amount, target.damage) });
    default: {
      // The turn that a mech puts an effect on itself in is not one of the effect's turns.
      const effect = { kind: result, amount, turns: turns + Number(target === unit) };
      return emit(play, { type: 'effectBegan', unit: target.id, effect });
    }
  }
}
