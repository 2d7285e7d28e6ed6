import { levelOptions } from '../../../../engine/campaign/company/levels';
import { previewDowntime, rewardIn } from '../../../../engine/campaign/flow/downtime';
import type { Command } from '../../../../engine/campaign/model/commands';
import { pilotOf, pilotsWho } from '../../../../engine/campaign/model/lookup';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Dice } from '../../../../engine/core/dice';
import { drawn, shuffled } from '../../../../sim/choose';
import { costOf, SETBACK } from './costs';

/** The most that it pays in downtime, for each reserve. */
const MOST_PRICE = 2 * SETBACK;

/** It mostly builds on what the pilot is good at. */
export function nextLevel(scene: Scene, dice: Dice): Command | undefined {
  for (const id of pilotsWho(scene.state, ({ status, unspent }) => status !== 'dead' && unspent > 0)) {
    const { triggers, skills } = pilotOf(scene.state, id);
    const level = drawn(
      levelOptions(scene, id),
      ({ trigger, skill }) =>
        (1 + skills[skill]) * (1 + (triggers.find((known) => known.trigger === trigger.trigger)?.bonus ?? 0)),
      dice,
    );
    if (level) return level;
  }
  return undefined;
}

export function nextAction(scene: Scene, dice: Dice): Command | undefined {
  const [pilot] = pilotsWho(scene.state, ({ status, actionsLeft }) => status === 'standing' && actionsLeft > 0);
  if (pilot === undefined) return undefined;
  const action = drawn(scene.pack.downtime, (each) => 1 - previewDowntime(scene, pilot, each).chances.low, dice);
  return action && { type: 'takeDowntimeAction', pilot, action: action.id };
}

export function settleReward(scene: Scene, dice: Dice): Command {
  const { pilot, price, picks, reserves } = rewardIn(scene);
  return price && costOf(scene, price, [pilot]) > MOST_PRICE * Math.max(1, picks)
    ? { type: 'declineReward' }
    : { type: 'takeReward', reserves: shuffled(reserves, dice).slice(0, picks) };
}
