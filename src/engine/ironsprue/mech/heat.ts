import type { EventOf } from '../model/events';
import { activationOf, inOrder } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Numbers } from '../pack/numbers';
import { emit, type Play } from '../scene';
import { destroy } from './harm';
import { reactorCap } from './stats';
import { suddenEnding } from '../battle/goals';

export type StressResult = EventOf<'stressRolled'>['result'];

/** G1. Heat never falls below 0. */
export function changeHeat(
  play: Play,
  mech: Mech,
  by: number,
  why: EventOf<'heatChanged'>['why'],
  name?: string,
): void {
  const heat = Math.max(0, mech.heat + by);
  if (heat === mech.heat) return;
  emit(play, { type: 'heatChanged', mech: mech.id, heat, change: heat - mech.heat, why, ...(name && { name }) });
}

/** G2. */
function stressResult(total: number, { stress }: Numbers): StressResult {
  if (total >= stress.meltdownFrom) return 'meltdown';
  return total >= stress.exposedFrom ? 'exposed' : 'slowed';
}

/** L1. What a pilot's skill takes off a Stress roll. */
const reliefOf = (mech: Mech): number => mech.spec.perks?.stress ?? 0;

/** G2. The chance of each result for an excess of the mech's own making, or null if there is no excess. */
export function stressOdds(excess: number, numbers: Numbers, mech?: Mech): Record<StressResult, number> | null {
  if (excess <= 0) return null;
  const faces = { slowed: 0, exposed: 0, meltdown: 0 };
  for (let die = 1; die <= 6; die++) faces[stressResult(die + excess - (mech ? reliefOf(mech) : 0), numbers)]++;
  return { slowed: faces.slowed / 6, exposed: faces.exposed / 6, meltdown: faces.meltdown / 6 };
}

function rollStress(play: Play, mech: Mech, over: number): void {
  const { numbers } = play.pack;
  const fromEnemy = Math.min(over, mech.enemyHeat?.amount ?? 0);
  const excess = over - fromEnemy + Math.min(fromEnemy, numbers.stress.enemyExcess);
  const die = play.dice.roll(6, 'stress');
  const relief = reliefOf(mech);
  const result = stressResult(die + excess - relief, numbers);
  emit(play, { type: 'stressRolled', mech: mech.id, die, excess, ...(relief !== 0 && { relief }), result });
  if (result === 'meltdown') return destroy(play, mech, { kind: 'meltdown', by: mech.enemyHeat?.by ?? null });
  changeHeat(play, mech, -over, 'stress');
  if (result === 'slowed' && mech.spec.perks?.boostedServos) return;
  if (result === 'slowed') return emit(play, { type: 'stateGained', mech: mech.id, state: 'slowed' });
  const exposed = Math.max(mech.exposed, activationOf(play.state, mech) ? 1 : 2);
  emit(play, { type: 'exposureChanged', mech: mech.id, exposed });
}

/** G2, I5. Every mech over its Reactor Cap rolls, the active one last, unless the game is already won. */
export function settleStress(play: Play): void {
  const { state } = play;
  if (!state.mechs.some((mech) => mech.enemyHeat || (mech.heat > 0 && mech.heat > reactorCap(mech)))) return;
  const isActive = (mech: Mech): number => (activationOf(state, mech) ? 1 : 0);
  for (const mech of inOrder(state).sort((a, b) => isActive(a) - isActive(b))) {
    const over = mech.heat - reactorCap(mech);
    if (over > 0 && !suddenEnding(state)) rollStress(play, mech, over);
    if (mech.enemyHeat) emit(play, { type: 'enemyHeatNoted', mech: mech.id, enemyHeat: null });
  }
}
