import { pilotOf, standing } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Cost, Effect } from '../../../../engine/campaign/operation/effects';
import type { Grade } from '../../../../engine/campaign/pack/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { diceSum } from '../../../../engine/core/dice';
import { sum } from '../../../../engine/core/sum';

// Costs are in successes: getting one's way in a scene is worth 1.

const ALL_HP = 0.5;
const FALLING = 1;
const DURABILITY = 0.03;
/** A rattle, a repair, a reserve, or anything that is only told in words. */
export const SETBACK = 0.1;

function harmCost({ pack: { numbers }, state }: Scene, id: PilotId, grade: Grade): number {
  const { hp, loadout } = pilotOf(state, id);
  const { count, sides, bonus } = diceSum(numbers.harm.catastrophic);
  const full = grade === 'catastrophic' ? (count * (sides + 1)) / 2 + bonus : numbers.harm[grade];
  const lost = Math.max(1, full - (loadout.armor ? numbers.pilot.armor : 0));
  return lost < hp ? (ALL_HP * lost) / hp : FALLING * (grade === 'catastrophic' ? 2 : 1);
}

function effectCost(scene: Scene, effect: Effect, involved: readonly PilotId[]): number {
  if (!('who' in effect)) return SETBACK;
  const struck = { all: standing(scene.state), involved, one: involved.slice(0, 1) }[effect.who];
  if (effect.kind === 'harm') return sum(struck.map((pilot) => harmCost(scene, pilot, effect.grade)));
  if (effect.kind === 'damage') return struck.length * effect.amount * DURABILITY;
  return struck.length * SETBACK * (effect.kind === 'repairs' ? -effect.by : 1);
}

/** How bad a stated consequence or price would be. Whoever rolls comes first among the `involved`. */
export const costOf = (scene: Scene, { effects }: Cost, involved: readonly PilotId[]): number =>
  sum(effects.map((effect) => effectCost(scene, effect, involved)));
