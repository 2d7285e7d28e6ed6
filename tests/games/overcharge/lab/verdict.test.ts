import { expect, test } from 'vitest';
import { verdictOf } from '../../../../src/games/overcharge/lab/verdict';
import type { Batch } from '../../../../src/games/overcharge/trials/batch';
import { blankOutcome, type GameOutcome } from '../../../../src/games/overcharge/trials/outcome';
import { overchargeTrials as trials } from '../../../../src/games/overcharge/trials/trials';
import { playPairs } from '../../../../src/sim/tally';
import { duels, sorties } from '../trials/batches';

function headline(batch: Batch, made: (game: number) => Partial<GameOutcome>) {
  const tally = playPairs(trials, batch, 0, 100, (game, edition) => ({
    ...blankOutcome({ game, edition, failure: null, winner: null }, []),
    ...made(game),
  }));
  return verdictOf({ batch, summary: trials.summary(batch, tally) })?.headline;
}

test.each([
  [2, 'The sortie is too hard'],
  [6, 'The squad completes 60% of sorties'],
  [10, 'The sortie is too easy'],
])('sorties completed %i times in ten: %s', (wins, text) => {
  expect(headline(sorties({ games: 200 }), (game) => ({ winner: game % 10 < wins ? 0 : 1 }))).toBe(text);
});

test('an opening or a squad that settles duels stands out, and fair ones do not', () => {
  const batch = duels({ games: 200 });
  const [{ id, name }] = batch.pack.squads;
  expect(headline(batch, () => ({ winner: 0, firstSide: 0 }))).toBe('The side that opens wins more than its share');
  expect(headline(batch, () => ({ winner: 1, squads: [id, null] }))).toBe(`${name} wins less than its share`);
  expect(headline(batch, (game) => ({ winner: game % 2 ? 0 : 1, firstSide: 0 }))).toBe('Nothing stands out');
});

test('the ready-made squads are spoken of as many', () => {
  const batch = duels({ games: 200, rosters: [{ name: 'Mine', builds: [] }, null] });
  expect(headline(batch, () => ({ winner: 1 }))).toBe('Ready-made squads are stronger');
  expect(headline(batch, () => ({ winner: 0 }))).toBe('Mine is stronger');
});
