import { diceSum, NO_DICE } from '../../../../engine/core/dice';
import { distance, type Hex } from '../../../../engine/core/hex';
import { sum } from '../../../../engine/core/sum';
import { battleActionOptions, payFor, takeBattleAction } from '../../../../engine/ironsprue/battle/actions';
import { blastOn, mechsUnder } from '../../../../engine/ironsprue/battle/bombardment';
import { usesLeft } from '../../../../engine/ironsprue/battle/uses';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import { activeMech, frameOf, inOrder } from '../../../../engine/ironsprue/model/lookup';
import type { Mech, State } from '../../../../engine/ironsprue/model/state';
import { BATTLE_ACTIONS, type BattleAction } from '../../../../engine/ironsprue/model/terms';
import { playOn } from '../../../../engine/ironsprue/scene';
import { blowTable } from './odds';
import { Outlook } from './outlook';
import { plansFor, type Search } from './plans';
import type { Turn } from './turn';
import { appraisalOf, blowsWorth, type Judge, judging, mendingWorth } from './worth';

/** A use is kept for a better moment while a mech has so many activations to come, and ever less after that. */
const PATIENCE = 3;

/** One way to take one of a battle's actions, and what it gains that the rest of the activation's plan will not show. */
interface Use {
  command: CommandOf<BattleAction>;
  gain: number;
}

export const hasUses = (state: State, mech: Mech): boolean =>
  state.battle !== undefined && BATTLE_ACTIONS.some((action) => usesLeft(state, mech, action) > 0);

/** L7. The harm that a Bombardment is expected to do the enemy, less that to friends. */
export function bombardmentWorth(judge: Judge, mech: Mech, hex: Hex): number {
  const { battle, shot } = judge.pack.numbers;
  const blowAt = blowTable(diceSum(battle.bombardDamage), shot);
  const harmTo = (target: Mech): number => {
    const [appraisal, blast] = [appraisalOf(judge, target), blastOn(judge, mech, target)];
    return sum(
      appraisal.parts.map(
        (part) => part.struck * blowsWorth(appraisal, part, blowAt(battle.bombardPen - blast(part.part).armor)),
      ),
    );
  };
  return sum(mechsUnder(judge, hex).map((target) => (target.side === mech.side ? -1 : 1) * harmTo(target)));
}

/** L6. What a shield in each hex goes on to save: its mech's danger, for each friend under it less each enemy. */
function shelterWorth(judge: Judge, mech: Mech): (hex: Hex) => number {
  const saved = judge.weights.sheltering * new Outlook(judge).danger(mech.hex);
  const isUnder = (other: Mech, hex: Hex): boolean =>
    distance(other.hex, hex) <= judge.pack.numbers.battle.shieldRadius;
  return (hex) =>
    saved * sum(inOrder(judge.state).map((other) => (!isUnder(other, hex) ? 0 : other.side === mech.side ? 1 : -1)));
}

/** The best way to take each action that is worth a thought before the plan that the mech has without them. */
function usesToWeigh(judge: Judge, plan: Turn | undefined): Use[] {
  const { weights, state } = judge;
  const mech = activeMech(state);
  const { rounds, whole } = appraisalOf(judge, mech);
  const best = <A extends BattleAction>(action: A, keep: number, gainOf: (command: CommandOf<A>) => number): Use[] =>
    battleActionOptions(judge, action)
      .map((command) => ({ command, gain: gainOf(command) - keep * Math.min(1, rounds / PATIENCE) }))
      .sort((a, b) => b.gain - a.gain)
      .slice(0, 1);
  // A plan holds one attack, so core power is weighed once there has been one. A shield goes where the mech will stay.
  const hasActed = frameOf(state, 'activation').taken.length > 0;
  const stays =
    usesLeft(state, mech, 'shield') > 0 && !plan?.commands.some(({ type }) => type === 'move' || type === 'charge');
  const shelter = stays && shelterWorth(judge, mech);
  return [
    ...best('reinforce', 0, () => whole),
    ...best('bombard', weights.keepBombardment, ({ hex }) => bombardmentWorth(judge, mech, hex)),
    ...best('redundantRepair', weights.keepRepair, ({ part }) => (part ? mendingWorth(judge, mech, part) : 0)),
    ...(shelter ? best('shield', weights.keepShield, ({ hex }) => shelter(hex)) : []),
    ...(hasActed ? best('corePower', weights.keepPower, () => 0) : []),
  ];
}

/** What a use must gain even when there is no later moment, so that none is spent on nothing. */
const LEAST_GAIN = 0.05;

/** L4 to L7. The active mech's plans, and among them those that begin with one of a battle's actions, the best first. */
export function plansWithUses(judge: Judge, search: Search): Turn[] {
  const plain = plansFor(judge, search);
  if (!hasUses(judge.state, activeMech(judge.state))) return plain;
  const opened = usesToWeigh(judge, plain[0]).flatMap(({ command, gain }) => {
    const play = playOn(judge, NO_DICE);
    // These two are only paid for: one rolls dice, and the other asks where.
    if (command.type === 'bombard' || command.type === 'reinforce') payFor(play, command.type);
    else takeBattleAction(play, command);
    return plansFor(judging(play, judge.weights, judge.stakes), { ...search, plans: 1 }).map(({ worth, commands }) => ({
      worth: worth + gain - LEAST_GAIN,
      commands: [command, ...commands],
    }));
  });
  return [...plain, ...opened].sort((a, b) => b.worth - a.worth);
}
