import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ironsprueDuels } from '../../../src/games/ironsprue/trials/duels';
import { ironsprueTunable } from '../../../src/games/ironsprue/trials/tunable';
import { tandemDuels } from '../../../src/games/tandem/trials/duels';
import { readRun, withPacks } from '../../../src/sim/runFile';
import { searchStudy } from '../../../src/sim/search/search';
import { Cancelled, type Portion } from '../../../src/sim/studies/study';
import { sweepOf } from '../../../src/sim/studies/sweep/sweep';
import { tournamentOf } from '../../../src/sim/studies/tournament/tournament';
import { tuneOf } from '../../../src/sim/studies/tune/tune';
import { packsOf } from '../../../src/store/notebook/reopening';

test.each([
  ['search', searchStudy(ironsprueDuels), ironsprueDuels, 'The best found wins 17.0% against the kits'],
  ['tournament', tournamentOf(tandemDuels), tandemDuels, 'No clear counter yet'],
  ['sweep', sweepOf(ironsprueTunable), ironsprueDuels, 'No figure clearly moves'],
  ['tune', tuneOf(ironsprueTunable), ironsprueDuels, 'Not found (Rounds in a game 2 → 3)'],
])(
  'a version-1 %s opens with its result, and its question can be asked again',
  async (tool, study, duels, headline) => {
    const run = readRun(readFileSync(`tests/saves/notebook/${tool}.json`));
    expect(run).toMatchObject({ tool, headline, finished: true });
    const question = withPacks(run.question, packsOf(duels.trials.game, run));
    expect(study.account(question, null).seed).toBe(run.seed);

    const asked: Portion[] = [];
    const play = (portions) => (asked.push(...portions), Promise.reject(new Cancelled()));
    await expect(study.run(question, { play, report() {} })).rejects.toBeInstanceOf(Cancelled);
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.flatMap(({ batch }) => duels.batchFaults(duels.trials.batchSchema.parse(batch)))).toEqual([]);
  },
);
