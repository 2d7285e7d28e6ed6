import { expect, test } from 'vitest';
import { packFormat } from '../../../../src/games/tandem/files/packFormat';
import { verdictOf } from '../../../../src/games/tandem/lab/verdict';
import type { Batch } from '../../../../src/games/tandem/trials/batch';
import { isForCareers, isInDuels } from '../../../../src/games/tandem/trials/edits';
import { blankOutcome, type GameOutcome } from '../../../../src/games/tandem/trials/outcome';
import { tandemTrials } from '../../../../src/games/tandem/trials/trials';
import type { Edition } from '../../../../src/sim/batch';
import { playPairs } from '../../../../src/sim/tally';
import { BRIEF, careers, duels, edited } from '../trials/batches';

/** The verdict on 200 made-up games. */
function verdictOn(base: Batch, made: (game: number, edition: Edition) => Partial<GameOutcome>) {
  const batch = { ...base, games: 200 };
  const tally = playPairs(tandemTrials, batch, 0, 100, (game, edition) => ({
    ...blankOutcome({ game, edition, failure: null, winner: null }),
    ...made(game, edition),
  }));
  return verdictOf({ batch, summary: tandemTrials.summary(batch, tally) });
}

const career = (won: boolean): Partial<GameOutcome> => ({ winner: won ? 0 : 1, missions: [true, won] });

test.each([
  [2, 'The career is too hard'],
  [6, 'The crews win 60% of careers'],
  [10, 'The career is too easy'],
])('careers won %i times in ten: %s', (wins, headline) => {
  expect(verdictOn(careers(), (game) => career(game % 10 < wins))?.headline).toBe(headline);
});

test('the mission that is lost most is named', () => {
  expect(verdictOn(careers(), (game) => career(game > 50))?.detail).toContain('The Long Night most often: 50 times');
});

test('ties that settle duels stand out, and fair ones do not', () => {
  expect(verdictOn(duels(), () => ({ winner: 0, firstSide: 0 }))?.headline).toBe(
    'The side that wins ties wins more than its share',
  );
  expect(verdictOn(duels(), (game) => ({ winner: game % 2 ? 0 : 1, firstSide: 0 }))?.headline).toBe(
    'Nothing stands out',
  );
});

test('a changed pack is headed by its clearest change', () => {
  const batch = careers({ against: edited('enemies', 'pump', { metal: 1 }) });
  const verdict = verdictOn(batch, (game, edition) => ({
    winner: 0,
    missions: [true, edition === 0 || game % 4 === 0],
  }));
  expect(verdict).toMatchObject({
    headline: expect.stringMatching(/Long Night: down from 100.0% to 25.0%|Missions won in a game: down/),
    clear: true,
  });
});

test.each([
  ['a chassis’s own weapon', edited('weapons', 'beam-sword', { heat: 9 }), 0],
  ['a turret’s gun', edited('weapons', 'turret-gun', { heat: 9 }), 0],
  ['an addition', edited('weapons', 'warhammer', { heat: 9 }), 1],
  ['a template', edited('templates', 'fast-hands', { bonus: 9 }), 2],
  ['a custom module’s weapon', edited('weapons', 'harpoon-gun', { heat: 9 }), 4],
  ['an enemy’s weapon', edited('weapons', 'bolt-rifle', { heat: 9 }), undefined],
])('a change to %s shows in duels from its level on, or else in careers', (_, pack, level) => {
  const edit = packFormat.changes(BRIEF, pack).find(({ item }) => item)!;
  expect([0, 1, 2, 3, 4].find((each) => isInDuels(pack, each, edit))).toBe(level);
  expect(isForCareers(pack, edit)).toBe(level === undefined);
});
