import { z } from 'zod';
import { type BatchOf, contenderAt, distinctNames, type Edition } from '../../src/sim/batch';
import { changesIn } from '../../src/sim/changes';
import { perGame, sideWins } from '../../src/sim/commonFigures';
import type { Figures } from '../../src/sim/figures';
import type { BotPlayer } from '../../src/sim/playOut';
import { batchFields } from '../../src/sim/shard';
import { leadText, standingOf, totalsOf } from '../../src/sim/standings';
import { linesOf, resultsCsv } from '../../src/sim/tables/resultsCsv';
import { heatKey, keyOf, type Tally } from '../../src/sim/tally';
import type { BaseOutcome, Trials } from '../../src/sim/trials';
import { race, type Race, RACE_PACK } from './toyGame';

// The least that a game supplies to be played in batches. A hare dashes, a tortoise walks, and a cheat breaks a rule.

const BOTS = ['hare', 'tortoise', 'cheat'] as const;
type RaceBot = (typeof BOTS)[number];

export interface RaceBatch extends BatchOf<Race, RaceBot> {
  /** The lucky face that both sides pick. */
  face: number;
}

const MOVES = { hare: 'dash', tortoise: 'walk', cheat: 'begin' } as const;

function resultsOf(batch: RaceBatch, tally: Tally, edition: Edition) {
  const names = distinctNames([batch.bots[0].name, batch.bots[1].name]);
  const contender = (at: 0 | 1) => standingOf(tally, edition, 'contenders', { id: String(at), name: names[at] });
  return {
    ...totalsOf(batch, tally, edition),
    verdict: leadText([contender(0), contender(1)]),
    opener: standingOf(tally, edition, 'sides', { id: 'opener', name: 'The side that opens' }),
    faces: tally.heat[heatKey(edition, 'rolled', 'track')] ?? [],
  };
}

const raceFigures: Figures<RaceBatch> = {
  groups: () => [perGame({ dashes: 'Dashes' }), sideWins([{ id: 'opener', name: 'The side that opens' }])],
  standardAims: [{ figure: 'wins.opener', least: 0.4, most: 0.6 }],
};

const summary = (batch: RaceBatch, tally: Tally) => ({
  ...resultsOf(batch, tally, 0),
  failures: tally.failures.map(({ game, edition, message }) => ({ game, edition, message })),
  against: batch.against ? resultsOf(batch, tally, 1) : null,
  changes: changesIn(tally, perGame({ dashes: 'Dashes' }).figures),
});

export type RaceSummary = ReturnType<typeof summary>;

export const raceTrials: Trials<Race, RaceBatch, BaseOutcome & { rolls: number[] }, RaceSummary> = {
  game: race,
  batchSchema: z.object({ ...batchFields<Race, RaceBot>(race.rules.schemas.pack, BOTS), face: z.int() }),
  cells: 7,
  figures: raceFigures,
  begin({ bots, face }, _pack, game) {
    const player = (side: 0 | 1): BotPlayer<Race> => ({
      answer: (_, { kind }) =>
        kind === 'pick' ? { type: 'pick', face } : { type: MOVES[bots[contenderAt(game, side)].name] },
    });
    return { command: { type: 'begin' }, players: [player(0), player(1)], mostDecisions: 100 };
  },
  saveKey: ({ bots, face }) => [bots, face],
  observe(_, blank) {
    const rolls: number[] = [];
    return {
      outcome: { ...blank, rolls },
      heard: (_, events) => rolls.push(...events.flatMap((event) => (event.type === 'moved' && event.die) || [])),
    };
  },
  measure(_, { game, rolls }, { add, stand, mark }) {
    stand('sides', 'opener', contenderAt(game, 0));
    add(keyOf('perGame', 'dashes'), rolls.length);
    mark('rolled', 'track', rolls);
  },
  summary,
  text: (_, { verdict }) => `${verdict}\n`,
  csv: (all) => resultsCsv(all, linesOf('sides', all.opener), all.changes),
};

export const raceBatch = (first: RaceBot, second: RaceBot, more: Partial<RaceBatch> = {}): RaceBatch => ({
  pack: RACE_PACK,
  bots: [{ name: first }, { name: second }],
  games: 21,
  seed: 'race',
  face: 6,
  ...more,
});
