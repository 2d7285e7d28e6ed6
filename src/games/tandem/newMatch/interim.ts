import { anyOf, type Dice } from '../../../engine/core/dice';
import { deployOptions } from '../../../engine/tandem/flow/deployment';
import type { Command } from '../../../engine/tandem/model/commands';
import type { DecisionOf } from '../../../engine/tandem/model/decisions';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Scene } from '../../../engine/tandem/scene';

const NAMES = ['Mara', 'Ode', 'Juno', 'Pell', 'Isko', 'Tam', 'Vesna', 'Rook'];

export const dealCrews = (pack: Pack, count: number, _level: number, dice: Dice): ReadyCrew[] =>
  Array.from({ length: count }, (_, crew) => ({
    pilot: { name: NAMES[2 * crew] ?? 'Pilot', face: dice.roll(200, 'face') },
    operator: { name: NAMES[2 * crew + 1] ?? 'Operator', face: dice.roll(200, 'face') },
    chassis: anyOf(pack.chassis, dice).id,
    additions: [],
    custom: null,
    orders: pack.orders.filter((_, index) => index % 2 === crew % 2).map(({ id }) => id),
  }));

export const suggestedDeployment = (scene: Scene, decision: DecisionOf<'deploy'>, dice: Dice): Command =>
  anyOf(deployOptions(scene, decision), dice);
