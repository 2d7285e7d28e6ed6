import { expect, test } from 'vitest';
import { moments } from '../../../src/sim/statistics';
import { findingsOf } from '../../../src/sim/studies/tournament/findings';
import { bestMix } from '../../../src/sim/studies/tournament/mix';
import { tournamentCsv, tournamentText } from '../../../src/sim/studies/tournament/text';
import { tournamentVerdict } from '../../../src/sim/studies/tournament/words';
import { addTally, emptyTally, keyOf } from '../../../src/sim/tally';

type Record = [wins: number, losses: number, draws?: number];

/** Each game stands alone, as if it were a pair. */
function tallyOf([wins, losses, draws = 0]: Record) {
  const tally = emptyTally();
  for (const winner of [...Array(wins).fill(0), ...Array(losses).fill(1), ...Array(draws).fill(null)]) {
    const ratios = { [keyOf('games', 'failed')]: moments([0, 1]) };
    for (const side of [0, 1]) {
      ratios[keyOf('contenders', 'won', side)] = moments([Number(winner === side), 1]);
      if (winner !== null) ratios[keyOf('contenders', 'decided', side)] = moments([Number(winner === side), 1]);
    }
    addTally(tally, { ...emptyTally(), pairs: 1, ratios });
  }
  return tally;
}

/** The records are of 1 against 2, 1 against 3, and so on. */
const found = (names: string[], ...records: Record[]) =>
  findingsOf(
    { pack: { id: 'p', name: 'Pack' }, rosters: names.map((name) => ({ name })), bot: 'veteran', games: 1, seed: 's' },
    records.map(tallyOf),
  );
const RING = ['Rock', 'Scissors', 'Paper'];
const readings = ({ counters }) => counters.map(({ reading }) => reading);

test('a ring of counters gives a mix weighted by the lead between the other two', () => {
  const findings = found(RING, [800, 200], [300, 700], [600, 400]);
  expect(findings.winRates).toEqual([
    [null, 0.8, 0.3],
    [0.2, null, 0.6],
    [0.7, 0.4, null],
  ]);
  expect(findings.overall.map(({ winRate }) => winRate)).toEqual([0.55, 0.4, 0.55]);
  expect(findings.counters.map(({ beatenBy }) => beatenBy)).toEqual([[2], [0], [1]]);
  expect(findings.mix.shares.map(({ share }) => share)).toEqual([0.1667, 0.3333, 0.5]);
  expect(findings.mix.floor).toBeGreaterThan(0.47);
  expect(tournamentVerdict(findings)).toMatchObject({ headline: 'Every roster has a counter', clear: true });
});

test('the same rates from a few games name no counter, and leave the mix wide open', () => {
  const findings = found(RING, [8, 2], [3, 7], [6, 4]);
  expect(readings(findings)).toEqual(['unsure', 'unsure', 'unsure']);
  expect(findings.mix.shares[2]).toEqual({ share: 0.5, low: 0, high: 1 });
  expect(findings.mix.floor).toBeLessThan(0.42);
  expect(tournamentVerdict(findings)).toMatchObject({ headline: 'No clear counter yet', clear: false });
});

test('a roster that wins every pairing has no counter only once the games rule one out', () => {
  const names = ['Best', 'B', 'C'];
  expect(readings(found(names, [19, 1], [11, 9], [10, 10]))).toEqual(['unsure', 'countered', 'unsure']);
  const findings = found(names, [190, 10], [110, 90], [150, 50]);
  expect(readings(findings)).toEqual(['none', 'countered', 'countered']);
  expect(tournamentVerdict(findings)).toMatchObject({ headline: 'Best has no counter', clear: true });
});

test('two equal rosters above the rest both have no counter, and share the mix', () => {
  const findings = found(['A', 'B', 'C'], [300, 300], [90, 10], [90, 10]);
  expect(tournamentVerdict(findings).headline).toBe('A and B have no counter');
  expect(findings.mix.shares.map(({ share }) => share)).toEqual([0.5, 0.5, 0]);
});

test('a narrow lead is a counter when it is the only one tried, but not as the best of several', () => {
  expect(readings(found(['A', 'B'], [39, 61]))[0]).toBe('countered');
  const even: Record = [50, 50];
  const { counters } = found([...'ABCD'], [39, 61], even, even, even, even, even);
  expect(counters[0]).toEqual({ reading: 'unsure', beatenBy: [], perhaps: [1] });
});

test('draws are no wins for either, and no lead', () => {
  const findings = found(['A', 'B'], [200, 200, 600]);
  expect(findings.winRates).toEqual([
    [null, 0.2],
    [0.2, null],
  ]);
  expect(readings(findings)).toEqual(['none', 'none']);
});

test('a mix leaves out a roster that beats most others, if it loses to the mix', () => {
  const leads = [
    [0, 0.1, -0.8, 1],
    [-0.1, 0, 0.1, -0.1],
    [0.8, -0.1, 0, -0.1],
    [-1, 0.1, 0.1, 0],
  ];
  [0.1, 0.8, 0.1, 0].forEach((share, at) => expect(bestMix(leads)[at]).toBeCloseTo(share));
});

test('a name stays text in a terminal and a spreadsheet', () => {
  const findings = found(['=1+1', 'Red\x1b[31m\nline'], [9, 1]);
  expect(tournamentText(findings)).not.toMatch(/(?!\n)\p{Cc}|\nline/u);
  expect(tournamentCsv(findings)).toContain(`"'=1+1"`);
});
