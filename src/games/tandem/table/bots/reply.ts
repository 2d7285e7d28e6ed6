import { seededDice } from '../../../../engine/core/dice';
import { isAction } from '../../../../engine/tandem/model/commands';
import { forecastOf, overwatchForecast } from '../../../../engine/tandem/odds/forecast';
import { shownOdds } from '../../../../engine/tandem/odds/odds';
import type { Tandem } from '../../../../engine/tandem/types';
import { botAmong } from '../../../../store/match/botAmong';
import type { BotQuestion, BotReply } from '../../../../store/match/botQuestion';
import { botAnswer } from '../../bots/bots';
import { BOT_NAMES } from '../../bots/names';

/** An unscanned enemy's odds would give its stat away. */
export function botReply({ bot, decision, seed, ...scene }: BotQuestion<Tandem>): BotReply<Tandem> {
  const answer = botAnswer(botAmong(BOT_NAMES, bot), scene, decision, seededDice(seed));
  if ('unit' in decision && scene.state.units[decision.unit]?.veil.block) return { answer };
  const forecast = isAction(answer)
    ? forecastOf(scene, answer)
    : answer.type === 'takeOverwatchShot' && overwatchForecast(scene);
  return { answer, odds: forecast ? shownOdds(forecast.odds) : undefined };
}
