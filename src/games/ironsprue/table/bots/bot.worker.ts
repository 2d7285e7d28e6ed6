import { expose } from 'comlink';
import { botAnswer } from '../../bots/bots';
import { seededDice } from '../../../../engine/core/dice';
import { memoLast } from '../../../../engine/core/memo';
import { patientOdds } from '../../../../engine/ironsprue/odds/attackOdds';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { asShown } from '../shownOdds';
import { forecastOf } from './forecast';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { botNamed } from './seats';
import type { BotQuestion, BotReply } from '../../../../store/match/botQuestion';

/** What is worked out about a pack is cached by its identity, so one copy serves every question. */
const parsePack = memoLast((json: string) => JSON.parse(json) as Pack);

function reply({ bot, pack, state, decision, seed }: BotQuestion<Ironsprue>): BotReply<Ironsprue> {
  const scene = { pack: parsePack(JSON.stringify(pack)), state };
  const answer = botAnswer({ name: botNamed(bot) }, scene, decision, seededDice(seed));
  const forecast = forecastOf(scene, decision, answer);
  return { answer, odds: forecast && asShown(patientOdds(forecast.scene, forecast.attack)) };
}

expose(reply);
