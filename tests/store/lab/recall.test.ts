import { expect, test } from 'vitest';
import { CLI_GAMES } from '../../../src/cli/games';
import { batchJobs } from '../../../src/store/lab/batchJobs';
import { seriesOf } from '../../../src/store/lab/cache/series';

const operationBatch = (trials, terms) =>
  trials.batchSchema.parse({
    bots: [{ name: 'random' }, { name: 'random' }],
    operation: terms.pack.operations[0].id,
    ...terms,
  });

test.each(CLI_GAMES.map((game) => [game.system, game] as const))(
  'in %s, the remembered games of a plain run stand in exactly for either pack of a comparison',
  (_, { trials, duels, standardPack }) => {
    const usual = duels?.usual ?? ((terms) => operationBatch(trials, terms));
    const { portions } = batchJobs(trials, (outcome) => outcome);
    const terms = { pack: standardPack, games: 2, seed: 'recall' };
    const plain = usual(terms);
    const both = usual({ ...terms, against: { ...standardPack, id: 'copy', name: 'Copy', aims: [] } });
    expect(seriesOf(both)).toEqual([...seriesOf(plain), ...seriesOf(plain)]);

    const play = (batch, known) => portions([{ batch, pairs: [0, 1], known: [known, known] }])[0];
    const { tally, rows } = play(both, []);
    expect(play(both, play(plain, []).fresh[0])).toEqual({ tally, rows, reused: 4, fresh: [[], []] });
  },
);
