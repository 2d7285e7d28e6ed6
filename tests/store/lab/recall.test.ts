import { expect, test } from 'vitest';
import { CLI_GAMES } from '../../../src/cli/games';
import { batchJobs } from '../../../src/store/lab/batchJobs';
import { seriesOf } from '../../../src/store/lab/cache/series';

test.each(CLI_GAMES.map((game) => [game.system, game] as const))(
  'in %s, the remembered games of a plain run stand in exactly for either pack of a comparison',
  (_, { trials, duels, standardPack }) => {
    const { portions } = batchJobs(trials, (outcome) => outcome);
    const terms = { pack: standardPack, games: 2, seed: 'recall' };
    const plain = duels.usual(terms);
    const both = duels.usual({ ...terms, against: { ...standardPack, id: 'copy', name: 'Copy', aims: [] } });
    expect(seriesOf(both)).toEqual([...seriesOf(plain), ...seriesOf(plain)]);

    const play = (batch, known) => portions([{ batch, pairs: [0, 1], known: [known, known] }])[0];
    const { tally, rows } = play(both, []);
    expect(play(both, play(plain, []).fresh[0])).toEqual({ tally, rows, reused: 4, fresh: [[], []] });
  },
);
