import { seededDice } from '../../../../engine/core/dice';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { BattleAction, VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { gunOf } from '../../../../engine/ironsprue/shot/weapons';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { hexes, listed } from '../../../../saves/words';
import type { BotQuestion } from '../../../../store/match/botQuestion';
import { mechName } from '../../words/names';
import { draftActivation } from '../draft/activation';
import { type Draft, isBattleAction } from '../draft/draft';
import type { Plan } from '../planning';
import { planOf } from './plan';
import { reasonFor } from './reasons';
import { nextSteps } from './steps';

export interface Hint {
  plan: Plan;
  /** The plan in a sentence, and why. */
  advice: string;
  reason: string;
}

const BATTLE_DEEDS: Record<BattleAction, string> = {
  corePower: 'draw on core power',
  redundantRepair: 'use its Redundant Repair',
  shield: 'set down its Deployable Shield',
  reinforce: 'call for Reinforcements',
  bombard: 'call a Bombardment',
};

function actionText({ scene: { state }, action, orders, target }: Draft, step: Answer): string[] {
  if (step.type === 'stand') return ['stand up'];
  if (step.type === 'endActivation') return ['end the activation'];
  if (!action) return [];
  if (isBattleAction(action)) return [BATTLE_DEEDS[action]];
  const volley = ({ weapon, ammo, target: at }: VolleyOrder): string => {
    const rounds = ammo === 'standard' ? '' : ammo === 'load' ? ' with its load' : ' on Overdrive';
    return `the ${gunOf(activeMech(state), weapon).item.name}${rounds} at ${mechName(state, at)}`;
  };
  const shots = listed((orders ?? []).map(volley));
  const foe = target === undefined ? '' : mechName(state, target);
  if (step.type === 'aimedShot') return [`aim ${shots}, for its ${PART_NAMES[step.part]}`];
  if (orders) return [`fire ${shots}${action === 'barrage' ? ' in a Barrage' : ''}`];
  if (action === 'overwatch') return ['go on Overwatch'];
  if (action === 'melee') return [`fight ${foe} in melee`];
  return [[ACTION_NAMES[action], action === 'lockOn' && 'to', foe].filter(Boolean).join(' ')];
}

interface HintOptions {
  /** What the bot is called, at the start of a sentence. */
  adviser?: string;
  budget?: number;
}

/** What `ace` would do next in an activation, as a plan that the table can draw. */
export function hintFor(
  { pack, state, decision, seed }: BotQuestion<Ironsprue>,
  { adviser = 'Ace', budget }: HintOptions,
): Hint {
  if (decision.kind !== 'activation') throw new RangeError('A hint is for an activation.');
  const scene: Scene = { pack, state };
  const steps = nextSteps({ name: 'ace', budget }, scene, decision, seededDice(seed));
  const plan = planOf(scene, steps);
  const draft = draftActivation(scene, plan, null);
  const { walk } = draft;
  const boosting = plan.action === 'boost';
  // The plan may stop short of the last step.
  const step = steps.findLast(
    ({ type }) => type === plan.action || (!plan.action && ['stand', 'endActivation'].includes(type)),
  );
  const deeds = [
    ...(walk?.boost ? ['Boost'] : []),
    ...(walk ? [`move ${hexes(walk.route.length)}`] : []),
    ...(step ? actionText(draft, step) : []),
  ];
  const reason = boosting
    ? 'It wants to go farther than one Boost allows. Ask again for the route.'
    : step?.type === 'stand'
      ? 'It cannot move while it is Prone.'
      : reasonFor(scene, decision, draft, step);
  return { plan, advice: `${adviser} would have ${activeMech(state).spec.name} ${listed(deeds)}.`, reason };
}
