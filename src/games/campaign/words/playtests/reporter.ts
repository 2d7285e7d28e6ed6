import { campaignRules } from '../../../../engine/campaign/rules';
import type { Campaign } from '../../../../engine/campaign/types';
import { sum } from '../../../../engine/core/sum';
import { innerSave } from '../../../../saves/inner';
import type { Save } from '../../../../saves/save';
import { firstFew } from '../../../../saves/words';
import { momentsIn, ownGames } from '../../../../sim/report/games';
import { decidingPartTable, ratingTable } from '../../../../sim/report/opinions';
import {
  emptyLast,
  isFinished,
  MOST_DIFFERENCES,
  type PlayedMatch,
  type Reporter,
} from '../../../../sim/report/reporter';
import { campaign } from '../../files/game';
import { DECIDER } from '../aims';
import { missionsPlayed } from '../figures/missions';
import { packChanges } from '../pack/packChanges';
import { type MissionSummary, storyTables } from './tables';

function playedMatch(save: Save<Campaign>): PlayedMatch<MissionSummary> {
  const { pack, record } = save;
  const { moments, state } = momentsIn(campaignRules, record, ({ mission }) => ({
    game: Math.max(1, mission),
    round: 0,
  }));
  const msOf = (battle: number | null): number =>
    sum(innerSave(save, battle)?.record.map(({ thinkingMs = 0 }) => thinkingMs) ?? []);
  const games = ownGames(record, missionsPlayed(pack, record)).map(({ state: { ending }, ms, ...mission }) => ({
    ...mission,
    ending: ending?.title ?? null,
    minutes: ((ms ?? 0) + sum(mission.battles.map(({ number }) => msOf(number)))) / 60_000,
  }));
  return {
    staged: state.trial,
    games,
    moments: moments.map((moment) => ({ ...moment, place: `mission ${moment.game}` })),
    players: state.company,
  };
}

export const campaignReporter: Reporter<Campaign, MissionSummary> = {
  system: campaign.rules.system,
  game: campaign,
  read: playedMatch,
  isSecret: () => false,
  tables: (games, opinions) =>
    emptyLast([
      ...storyTables(games.filter(isFinished)),
      ratingTable(opinions, campaign.aims),
      decidingPartTable(opinions, DECIDER),
    ]),
  packTitle: ({ name, operations: [operation] }) => `${name}, ${operation?.name ?? 'with a GM'}`,
  differences: (base, pack) =>
    firstFew(
      packChanges(base, pack).map(({ text }) => text),
      MOST_DIFFERENCES,
    ),
};
