import { dealCompany } from '../../../engine/campaign/company/deal';
import type { Campaign } from '../../../engine/campaign/types';
import { seededDice } from '../../../engine/core/dice';
import { innerSeed } from '../../../saves/inner';
import { seedOf } from '../../../sim/batch';
import type { BotPlayer } from '../../../sim/playOut';
import type { Trials } from '../../../sim/trials';
import { botAnswer } from '../bots/bots';
import { campaign } from '../files/game';
import { type Batch, batchSchema } from './batch';
import { fightBattle, withBattles } from './battles';
import { figures } from './figures';
import { measure } from './measures';
import { blankOutcome, type GameOutcome, scorerOf } from './outcome';
import { type BatchSummary, summaryCsv, summaryOf, summaryText } from './summary';

/** Far more than the longest operation needs, unless it goes round in a circle. */
const MOST_DECISIONS = 20_000;

/** In an operation every decision is the company's, even how a battle came out. */
const playerOf = ({ bots }: Batch, seed: string): BotPlayer<Campaign> => ({
  answer(scene, decision, dice) {
    const { fight } = scene.state;
    if (fight)
      return { type: 'endBattle', outcome: fightBattle(scene.pack, fight, bots, innerSeed(seed, fight.number)) };
    const command = botAnswer(bots[0].name, scene, decision, dice);
    return command.type === 'beginBattle' ? { ...command, bot: bots[1].name } : command;
  },
});

export const campaignTrials: Trials<Campaign, Batch, GameOutcome, BatchSummary> = {
  game: campaign,
  batchSchema,
  figures,
  cells: 0,
  contenderAt: (_batch, _game, side) => side,
  begin(batch, pack, game) {
    const seed = seedOf(batch, game);
    const [player, company] = [playerOf(batch, seed), dealCompany(pack, seededDice(`${seed}/company`))];
    return {
      players: [player, player],
      mostDecisions: MOST_DECISIONS,
      command: { type: 'beginCampaign', ...company, operation: batch.operation, death: true },
    };
  },
  saveKey: ({ operation, bots }) => [operation, bots],
  withInner: withBattles,
  observe(_, blank) {
    const outcome = blankOutcome(blank);
    const hear = scorerOf(outcome);
    return {
      outcome,
      heard(_command, events) {
        outcome.decisions++;
        events.forEach(hear);
      },
    };
  },
  measure,
  summary: summaryOf,
  text: summaryText,
  csv: summaryCsv,
};
