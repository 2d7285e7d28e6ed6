import { type Dice, seededDice } from '../../../../engine/core/dice';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { pendingDecision } from '../../../../engine/ironsprue/flow/decision';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { BattleAction, VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import { perform } from '../../../../engine/ironsprue/perform';
import { playOn, type Scene } from '../../../../engine/ironsprue/scene';
import { gunOf } from '../../../../engine/ironsprue/shot/weapons';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { hexes, listed } from '../../../../saves/words';
import type { BotQuestion } from '../../../../store/match/botQuestion';
import type { Bot } from '../../bots/names';
import { ammoText } from '../../words/labels';
import { mechName } from '../../words/names';
import { draftActivation } from '../draft/activation';
import { type Draft, isBattleAction } from '../draft/draft';
import { boostWords } from '../draft/walk';
import type { Plan } from '../planning';
import { planOf } from './plan';
import { reasonsFor } from './reasons';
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
    const { item, load } = gunOf(activeMech(state), weapon);
    return `the ${item.name}${ammoText(ammo, load)} at ${mechName(state, at)}`;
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

interface Stage {
  plan: Plan;
  draft: Draft;
  deeds: string;
  reasons: string[];
}

/** As much of the bot's activation as one plan holds. */
function stageOf(bot: Bot, scene: Scene, decision: DecisionOf<'activation'>, dice: Dice): Stage {
  const steps = nextSteps(bot, scene, decision, dice);
  const plan = planOf(scene, steps);
  const draft = draftActivation(scene, plan, null);
  const { walk } = draft;
  // The plan may stop short of the last step.
  const step = steps.findLast(
    ({ type }) => type === plan.action || (!plan.action && ['stand', 'endActivation'].includes(type)),
  );
  const deeds = [
    ...boostWords(walk),
    ...(walk ? [`move ${hexes(walk.route.length)}`] : []),
    ...(step ? actionText(draft, step) : []),
  ];
  return { plan, draft, deeds: listed(deeds), reasons: reasonsFor(scene, decision, draft, step) };
}

/** What follows an action that rolls no dice, since that is often the point of the activation. */
function sequelOf(bot: Bot, { draft }: Stage, dice: Dice): Stage | undefined {
  const type = draft.action;
  if (type !== 'brace' && type !== 'prepare' && type !== 'vent') return undefined;
  const play = playOn(draft.scene, dice);
  perform(play, { type });
  const next = pendingDecision(play);
  if (next?.kind !== 'activation' || next.mech !== draft.mech || play.state.round !== draft.scene.state.round)
    return undefined;
  const sequel = stageOf(bot, play, next, dice);
  return sequel.draft.commands.length > 0 ? sequel : undefined;
}

/** What `ace` would do next in an activation, as a plan that the table can draw. */
export function hintFor(
  { pack, state, decision, seed }: BotQuestion<Ironsprue>,
  { adviser = 'Ace', budget }: HintOptions,
): Hint {
  if (decision.kind !== 'activation') throw new RangeError('A hint is for an activation.');
  const bot: Bot = { name: 'ace', budget };
  const dice = seededDice(seed);
  const stage = stageOf(bot, { pack, state }, decision, dice);
  const sequel = sequelOf(bot, stage, dice);
  const reasons = [...stage.reasons, ...(sequel ? [`It would then ${sequel.deeds}.`, ...sequel.reasons] : [])];
  return {
    plan: stage.plan,
    advice: `${adviser} would have ${activeMech(state).spec.name} ${stage.deeds}.`,
    reason: reasons.join(' ') || 'It is a close call: nothing else that it weighed did better.',
  };
}
