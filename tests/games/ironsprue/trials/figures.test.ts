import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/core/sum';
import { verdictOf } from '../../../../src/games/ironsprue/lab/verdict';
import { type Batch, rostersIn } from '../../../../src/games/ironsprue/trials/batch';
import { blankOutcome } from '../../../../src/games/ironsprue/trials/outcome';
import { ironsprueTrials as trials } from '../../../../src/games/ironsprue/trials/trials';
import { recordGame } from '../../../../src/sim/playGame';
import { playPairs } from '../../../../src/sim/tally';
import { PACK } from '../../../support/pack';
import { batchOf, played, SHORT } from './batches';

const figureIn = (summary: ReturnType<typeof played>, id: string) => summary.figures.find((row) => row.id === id)!;

test('the course of a game agrees with its record', () => {
  const batch = batchOf({ bots: [{ name: 'veteran' }, { name: 'random' }] });
  const { outcome, save } = recordGame(trials, batch, 2);
  const events = save!.record.flatMap(({ events }) => events);
  const roundAt = (at: number) => events.slice(0, at).filter(({ type }) => type === 'roundBegan').length;
  const deaths = events.flatMap((event, at) =>
    event.type === 'mechDestroyed' ? [{ ...event, round: roundAt(at) }] : [],
  );
  const counts = (keys: unknown[]) =>
    Object.fromEntries(keys.map((key) => [key, keys.filter((each) => each === key).length]));
  expect(deaths.length).toBeGreaterThan(0);
  expect(outcome.course.causes).toEqual(counts(deaths.map(({ cause }) => cause.kind)));
  expect(outcome.course.rounds).toEqual(counts(deaths.map(({ round }) => round)));
  // In an even game the first contender has the second seat.
  const leaders = events.flatMap((event) =>
    event.type === 'zonesScored'
      ? [event.score[0] === event.score[1] ? null : Number(event.score[0] > event.score[1])]
      : [],
  );
  expect(outcome.course.leaders).toEqual(leaders.slice(0, outcome.rounds - 1));
  expect(outcome.course.entered).toEqual(expect.arrayContaining(outcome.stood));
});

/** Games with no mechs, which the second contender wins after leading from round 2. */
function madeUp(batch: Batch) {
  const tally = playPairs(trials, batch, 0, batch.games / 2, (game, edition) => {
    const outcome = blankOutcome({ game, edition, failure: null, winner: 1 }, 'field');
    const causes = edition === 0 ? { shot: 3, slag: 1 } : { shot: 1, slag: 3 };
    const course = { ...outcome.course, leaders: [0, 1, null] as (0 | 1 | null)[], causes, rounds: { 2: 4 } };
    return { ...outcome, firstPlacer: 0, course };
  });
  const summary = trials.summary(batch, tally);
  return { summary, verdict: verdictOf({ batch, summary })! };
}

test('leaders, causes and rounds of death are figures, in the text and the CSV too', () => {
  const { summary } = madeUp(batchOf({ games: 20 }));
  const ids = ['leaders.1', 'leaders.2', 'leaders.3', 'deathCauses.slag', 'deathRounds.1', 'deathRounds.2'];
  expect(ids.map((id) => figureIn(summary, id).value)).toEqual([0, 1, null, 0.25, 0, 1]);
  expect(trials.text(batchOf(), summary)).toMatch(/Cause of death.*\n +Shot +75\.0%/);
  expect(trials.csv(summary)).toContain('"figures","deathCauses.slag","Deaths: Slag","value",0.25');
});

test('no win in four is not called more than noise, and none in twenty is', () => {
  expect(madeUp(batchOf({ games: 4 })).verdict).toMatchObject({ headline: 'Nothing stands out', clear: false });
  expect(madeUp(batchOf({ games: 4 })).summary.firstPlacer.noise).toBe(true);
  expect(madeUp(batchOf({ games: 20 })).verdict.headline).toBe('Placing first wins less than its share');
});

test('the pinned figure leads the verdict, for one pack and for before and after', () => {
  const aimed = { ...PACK, headline: 'deathCauses.slag', aims: [{ figure: 'deathCauses.slag', least: 0.5 }] };
  expect(madeUp(batchOf({ games: 20, pack: aimed })).verdict).toMatchObject({
    headline: 'Deaths: Slag: 25.0%',
    detail: expect.stringContaining('The aim is at least 50%: missed.'),
  });
  expect(madeUp(batchOf({ games: 20, against: aimed })).verdict).toMatchObject({
    headline: 'Deaths: Slag: up from 25.0% to 75.0%',
    detail: expect.stringContaining('Before: missed. After: met.'),
  });
});

test('a mixed batch judges pilots and parts on random builds alone, and the rest on the kits alone', () => {
  const batch = batchOf({ pack: SHORT, rosters: 'mixed', games: 8 });
  expect([1, 3, 5, 7].map((game) => rostersIn(batch, game))).toEqual(['kits', 'random', 'random', 'kits']);
  const summary = played(batch);
  expect(summary.aims.map(({ id }) => id)).toEqual(expect.arrayContaining(['trios', 'pilots', 'parts', 'kills']));
  const fielded = (rows: { fielded: number }[]) => sum(rows.map((row) => row.fielded));
  expect([fielded(summary.kits), fielded(summary.pilots)]).toEqual([24, 24]);
  expect(sum(summary.figures.filter(({ id }) => id.startsWith('survival.')).map(({ of }) => of))).toBe(24);
});

test('aims and the headline change neither a game nor its save', () => {
  const aimed = { ...SHORT, aims: [], headline: 'survival.light' };
  expect(recordGame(trials, batchOf({ pack: aimed }), 1)).toEqual(recordGame(trials, batchOf({ pack: SHORT }), 1));
});
