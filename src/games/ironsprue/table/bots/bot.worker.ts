import { expose } from 'comlink';
import { botAmong } from '../../../../store/match/botAmong';
import { botAnswer } from '../../bots/bots';
import { seededDice } from '../../../../engine/core/dice';
import { patientOdds } from '../../../../engine/ironsprue/odds/attackOdds';
import { withOnePack } from '../../../../store/match/withOnePack';
import { BOT_NAMES } from '../../bots/names';
import { hintFor } from '../hint/hint';
import { asShown } from '../shownOdds';
import { forecastOf } from './forecast';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import type { BotQuestion, BotReply } from '../../../../store/match/botQuestion';

function reply({ bot, pack, state, decision, seed }: BotQuestion<Ironsprue>): BotReply<Ironsprue> {
  const scene = { pack, state };
  const answer = botAnswer({ name: botAmong(BOT_NAMES, bot) }, scene, decision, seededDice(seed));
  const forecast = forecastOf(scene, decision, answer);
  return { answer, odds: forecast && asShown(patientOdds(forecast.scene, forecast.attack)) };
}

expose(Object.assign(withOnePack(reply), { hintFor }));
