import { musterRefusal } from '../../../../engine/campaign/battle/muster';
import { optionsFor } from '../../../../engine/campaign/flow/options';
import type { Command } from '../../../../engine/campaign/model/commands';
import type { Decision, DecisionKind } from '../../../../engine/campaign/model/decisions';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Dice } from '../../../../engine/core/dice';
import { present } from '../../../../engine/core/inconsistency';
import { chooseApproach, pushOrAccept, rollCheck } from './checks';
import { nextAction, nextLevel, settleReward } from './downtime';
import { nextLoadout, nextRepair, restIfNeeded } from './upkeep';

const GO_ON: Command = { type: 'goOn' };

/** An Ambush on the same ground sends an enemy that has moved up back to its own end. */
function muster(scene: Scene): Command {
  const { map, end, enemy, deployment } = present(scene.state.plan, 'battle');
  const ambush = enemy.deployment && !deployment && !musterRefusal(scene, { map, end }) && { map, end };
  return { type: 'beginBattle', bot: 'veteran', ...(ambush && { ambush }) };
}

function recruit(scene: Scene, decision: Decision): Command | undefined {
  const isShort = scene.state.pilots.some(({ status }) => status === 'dead');
  return isShort ? optionsFor(scene, decision).find(({ type }) => type === 'recruit') : undefined;
}

const ANSWERS: Partial<Record<DecisionKind, (scene: Scene, dice: Dice, decision: Decision) => Command>> = {
  preparation: (scene, dice) => nextLoadout(scene, dice) ?? GO_ON,
  refit: (scene, dice) => nextLoadout(scene, dice) ?? GO_ON,
  scene: (scene, dice) => restIfNeeded(scene) ?? chooseApproach(scene, dice),
  check: rollCheck,
  push: pushOrAccept,
  rest: (scene) => nextRepair(scene) ?? GO_ON,
  muster: (scene) => restIfNeeded(scene) ?? muster(scene),
  debrief: (scene, dice) => nextLevel(scene, dice) ?? GO_ON,
  downtime: (scene, dice, decision) =>
    recruit(scene, decision) ?? nextLevel(scene, dice) ?? nextAction(scene, dice) ?? GO_ON,
  reward: settleReward,
};

/** It goes by what a player is shown before choosing. Where it has no view, it takes the first thing on offer. */
export const veteranAnswer = (scene: Scene, decision: Decision, dice: Dice): Command =>
  ANSWERS[decision.kind]?.(scene, dice, decision) ?? present(optionsFor(scene, decision)[0], 'answer');
