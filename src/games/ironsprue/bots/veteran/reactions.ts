import { planBackupFire, planDeclared } from '../../../../engine/ironsprue/flow/attack';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import type { AttackFrame } from '../../../../engine/ironsprue/model/state';
import type { Defence, MechId } from '../../../../engine/ironsprue/model/terms';
import { attackHeat, planAttack, type RangedAttack } from '../../../../engine/ironsprue/shot/plan';
import { warmingCost } from './heat';
import { attackWorth } from './volleys';
import type { Judge } from './worth';

/** The option that gains most, or a pass if none gains. */
function bestOrPass<T extends Answer>(options: readonly T[], gainOf: (option: T) => number): Answer {
  let [best, most]: [Answer, number] = [{ type: 'pass' }, 0];
  for (const option of options) {
    const gain = gainOf(option);
    if (gain > most) [best, most] = [option, gain];
  }
  return best;
}

const netOfHeat = (judge: Judge, attack: RangedAttack): number =>
  attackWorth(judge, attack) - warmingCost(judge, mechOf(judge.state, attack.mech), attackHeat(attack));

/** E7. The attack that a watcher would make on the mover at a step of its route. */
export function planWatched(
  judge: Judge,
  watcher: MechId,
  { step, ammo }: CommandOf<'takeOverwatchShot'>,
): RangedAttack {
  const { pack, state } = judge;
  const { mech: target, path } = frameOf(state, 'move');
  const mechs = state.mechs.map((mech) => (mech.id === target ? { ...mech, hex: present(path[step], 'step') } : mech));
  const mech = mechOf(state, watcher);
  const { weapon } = present(mech.overwatch, 'watch');
  return planAttack({ pack, state: { ...state, mechs } }, mech, 'overwatch', [{ weapon, ammo, target }]);
}

/** Of equal shots it takes the earliest, which may stop the mover soonest. */
export const answerOverwatch = (judge: Judge, { mech, options }: DecisionOf<'overwatch'>): Answer =>
  bestOrPass(options, (option) => netOfHeat(judge, planWatched(judge, mech, option)));

/** E2. The harm that a Guard or an Evade would save. */
export function defenceWorth(judge: Judge, by: MechId, { kind, target }: Defence): number {
  const harmWith = (more: AttackFrame['defences']): number =>
    attackWorth(judge, present(planDeclared(judge, frameOf(judge.state, 'attack'), more), 'ranged attack'));
  return harmWith([]) - harmWith([{ kind, target, by }]);
}

export const answerDefence = (judge: Judge, { mech, options }: DecisionOf<'defence'>): Answer =>
  bestOrPass(options, (option) => defenceWorth(judge, mech, option));

export const answerBackupFire = (judge: Judge, { mech, options }: DecisionOf<'backupFire'>): Answer =>
  bestOrPass(options, (option) => netOfHeat(judge, planBackupFire(judge, mechOf(judge.state, mech), option)));
