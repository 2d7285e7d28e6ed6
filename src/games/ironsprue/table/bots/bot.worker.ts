import { expose } from 'comlink';
import { botAnswer } from '../../bots/bots';
import { seededDice } from '../../../../engine/core/dice';
import { patientOdds } from '../../../../engine/ironsprue/odds/attackOdds';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { forecastOf } from './forecast';
import type { Question, Reply } from '../../../../store/bots/question';

/** What is worked out about a pack is cached by its identity, so one copy serves every question. */
let known: Pack | undefined;

function reply({ bot, pack, state, decision, seed }: Question): Reply {
  if (!known || JSON.stringify(known) !== JSON.stringify(pack)) known = pack;
  const scene = { pack: known, state };
  const answer = botAnswer({ name: bot }, scene, decision, seededDice(seed));
  const forecast = forecastOf(scene, decision, answer);
  return { answer, odds: forecast && patientOdds(forecast.scene, forecast.attack) };
}

expose(reply);
