import { seededDice } from '../../../../engine/core/dice';
import { planFight } from '../../../../engine/overcharge/actions/fight';
import { planReaction } from '../../../../engine/overcharge/flow/answers';
import { attackOdds, shownOdds } from '../../../../engine/overcharge/odds/odds';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import type { Overcharge } from '../../../../engine/overcharge/types';
import { botAmong } from '../../../../store/match/botAmong';
import type { BotQuestion, BotReply } from '../../../../store/match/botQuestion';
import { botAnswer } from '../../bots/bots';
import { BOT_NAMES } from '../../bots/names';

export function botReply({ bot, decision, seed, ...scene }: BotQuestion<Overcharge>): BotReply<Overcharge> {
  const answer = botAnswer(botAmong(BOT_NAMES, bot), scene, decision, seededDice(seed));
  const plan =
    answer.type === 'fight'
      ? planFight(scene, activeUnit(scene), answer)
      : answer.type === 'react' && decision.kind === 'reaction' && planReaction(scene, decision, answer);
  return plan ? { answer, odds: shownOdds(attackOdds(scene, plan)) } : { answer };
}
