import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/core/sum';
import { ironsprueReporter } from '../../../../src/games/ironsprue/words/playtests/reporter';
import { tandemReporter } from '../../../../src/games/tandem/words/playtests/reporter';
import type { Save } from '../../../../src/saves/save';
import { leftOutText } from '../../../../src/sim/report/report';
import type { Reporter } from '../../../../src/sim/report/reporter';
import { reportText } from '../../../../src/sim/report/text';
import { sample } from '../../../saves/samples';
import { reportWith, rowsOf } from '../../../support/savedGames';
import { assorted, CAREER, played, seenIn } from './played';

const MATCHES = assorted();
const career = MATCHES.at(-1)!;

const reportOf = (saves: (Save | string)[], reporters: Reporter[] = [tandemReporter]) => reportWith(reporters, saves);

test('duels are counted by map and missions by name, and the speeds are the crews’ alone', async () => {
  const report = await reportOf(MATCHES.map(({ save }) => save));
  expect(report).toMatchObject({ matches: 8, games: 13, finished: 13 });
  const [map] = rowsOf(report, 'maps');
  expect([map.games, map.firstWon + map.secondWon + map.drawn]).toEqual([8, 8]);
  expect(rowsOf(report, 'missions').map(({ name, won }) => [name, won])).toEqual(
    career.pack.missions.map(({ name }, place) => [
      `${place + 1}. ${name}`,
      Number(career.state.missionResults[place]),
    ]),
  );
  const declared = MATCHES.flatMap((match) =>
    seenIn(match)
      .flatMap((event) => (event.type === 'declared' ? event.declarations : []))
      .filter(({ unit }) => unit < match.state.crews.length),
  );
  expect(rowsOf(report, 'speeds').map((row) => row.declared)).toEqual(
    ['swift', 'normal', 'slow'].map((speed) => declared.filter((each) => each.speed === speed).length),
  );
  expect(sum(rowsOf(report, 'damage').map(({ share }) => share))).toBeCloseTo(1, 2);
  expect(reportText(report)).not.toMatch(/undefined|NaN|null/);
});

test('a career that is sent in twice counts once, with the ratings and notes of every mission', async () => {
  const review = (game: number, declaring: number) => ({
    game,
    side: 0 as const,
    ratings: { declaring },
    decidingPart: 'Airstrike',
  });
  const early = { ...played(CAREER, 'career', 20).save, notes: [{ at: 1, text: 'A slow start' }] };
  const late = { ...career.save, reviews: [review(0, 2), review(4, 5)], notes: [{ at: 1e6, text: 'Done' }] };
  const report = await reportOf([early, late]);
  expect(report).toMatchObject({ matches: 1, games: 5, leftOut: { duplicates: 1 } });
  expect(rowsOf(report, 'ratings')[0]).toMatchObject({ name: 'Declaring matters', ratings: 2, mean: 3.5 });
  expect(rowsOf(report, 'decidingParts')).toMatchObject([{ name: 'Airstrike', named: 2 }]);
  expect(report.groups[0].notes.map(({ game, text }) => [game, text])).toEqual([
    [1, 'A slow start'],
    [5, 'Done'],
  ]);
});

test('a pile of both games gives each its own rules, and one game’s report sets the other’s saves aside', async () => {
  const { save } = MATCHES[0];
  const longer = { ...save.pack, numbers: { ...save.pack.numbers, duel: { ...save.pack.numbers.duel, rounds: 9 } } };
  const pile = [save, sample('finished'), MATCHES[1].save, { ...MATCHES[2].save, pack: longer }];
  const both = await reportOf(pile, [ironsprueReporter, tandemReporter]);
  expect(both.groups.map(({ rules, differences }) => [rules.split(':')[0], differences.length])).toEqual([
    ['Rules 1 (ironsprue)', 0],
    ['Rules 1 (tandem)', 0],
    ['Rules 2 (tandem)', 1],
  ]);
  const own = await reportOf(pile);
  expect(own).toMatchObject({ files: 4, matches: 3, leftOut: { refused: [] } });
  expect(leftOutText(own)).toBe('4 files read. Left out: 1 save of another game, which has a report of its own.');
});
