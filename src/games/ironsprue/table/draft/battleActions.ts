import { distance, type Hex } from '../../../../engine/core/hex';
import { opponent, type Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { battleActionOptions } from '../../../../engine/ironsprue/battle/actions';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { BattleAction } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { most } from '../../../../sim/arithmetic';
import type { Plan } from '../planning';
import type { ActionDraft } from './draft';

/** Of some hexes, the one with most of a side's mechs about it and fewest of the other's, and then with one nearest. */
function amidSide({ state }: Scene, side: Side, hexes: Hex[], radius: number): Hex | undefined {
  const standing = state.mechs.filter(isAlive);
  const worth = (mech: Mech, away: number): number => (away > radius ? 0 : mech.side === side ? 10 - away / 10 : -15);
  return most(hexes, (hex) => 999 + sum(standing.map((mech) => worth(mech, distance(mech.hex, hex)))));
}

/** L4 to L7. A shield or a Bombardment that has not been aimed is put where it covers most. */
export function draftBattleAction(scene: Scene, mech: Mech, plan: Plan, type: BattleAction): ActionDraft {
  if (type === 'corePower' || type === 'reinforce') return { command: { type } };
  if (type === 'redundantRepair') return { command: { type, part: plan.part ?? mech.criticals[0] ?? null } };
  const { shieldRadius, bombardRadius } = scene.pack.numbers.battle;
  const legal = (): Hex[] => battleActionOptions(scene, type).map(({ hex }) => hex);
  if (type === 'bombard') {
    const hex = plan.hex ?? amidSide(scene, opponent(mech.side), legal(), bombardRadius);
    return hex === undefined ? {} : { command: { type, hex }, hex };
  }
  const choices = legal();
  const hex = choices.find((each) => each === plan.hex) ?? amidSide(scene, mech.side, choices, shieldRadius);
  return hex === undefined ? {} : { command: { type, hex }, hex, choices };
}
