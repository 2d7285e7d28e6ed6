import alea from 'seedrandom/lib/alea.js';
import { expect, test } from 'vitest';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { ironsprueTunable } from '../../../src/games/ironsprue/trials/tunable';
import { moments } from '../../../src/sim/statistics';
import { Cancelled, gamesOf, type Portion } from '../../../src/sim/studies/study';
import { oldMisses, type TuneFindings } from '../../../src/sim/studies/tune/findings';
import type { TuneQuestion } from '../../../src/sim/studies/tune/question';
import { tuneOf } from '../../../src/sim/studies/tune/tune';
import { tuneVerdict } from '../../../src/sim/studies/tune/verdict';
import { addTally, emptyTally, keyOf } from '../../../src/sim/tally';

// No game is played: a light survives by the toss of a coin, whose bias follows from the Skiff's Durability.

const DURABILITY = 'chassis.skiff.durability';
const durabilityIn = (pack: any): number => pack.chassis.find(({ id }: any) => id === 'skiff').durability;
const NOW = durabilityIn(standardPack);

type Chance = (added: number, isFresh: boolean) => number;

function tossed({ batch, pairs: [from, to] }: Portion, chance: Chance) {
  const tally = emptyTally();
  const bias = chance(durabilityIn(batch.pack) - NOW, batch.seed !== 'seed');
  for (let pair = from; pair < to; pair++) {
    const toss = alea(`${batch.seed} ${pair}`);
    const survived = Number(toss() < bias) + Number(toss() < bias);
    const ratios = {
      [keyOf('classes', 'survival', 'light')]: moments([survived, 2]),
      [keyOf('classes', 'survival', 'heavy')]: moments([0, 2]),
      [keyOf('games', 'failed')]: moments([0, 2]),
    };
    addTally(tally, { ...emptyTally(), pairs: 1, ratios });
  }
  return tally;
}

async function tuned(least: number, chance: Chance, mostCalls = Infinity, asked: Partial<TuneQuestion> = {}) {
  const pack = {
    ...standardPack,
    aims: [
      { figure: 'survival.light', least },
      { figure: 'pilots', most: 0.6 },
    ],
  };
  const values = Array.from({ length: 11 }, (_, at) => NOW + at);
  const question = {
    pack,
    matchup: 'kits',
    games: 4000,
    seed: 'seed',
    vary: [{ setting: DURABILITY, values }],
    ignored: [],
  };
  const [calls, reports]: [Portion[][], TuneFindings[]] = [[], []];
  const play = async (portions: readonly Portion[]) => {
    if (calls.push([...portions]) > mostCalls) throw new Cancelled();
    return portions.map((portion) => tossed(portion, chance));
  };
  const findings = await tuneOf(ironsprueTunable)
    .run({ ...question, ...asked }, { play, report: (soFar) => reports.push(soFar) })
    .catch((error) => (error instanceof Cancelled ? reports.at(-1)! : Promise.reject(error)));
  return { ...findings, question, verdict: tuneVerdict(findings), portions: calls.flat() };
}

const rising: Chance = (added) => 0.22 + 0.03 * added;

test('a change is found within the budget, and judged by games that had no say in it', async () => {
  const { met, changes, pack, portions, games, freshSeed, unjudged, verdict } = await tuned(0.35, rising);
  expect(met).toBe(true);
  expect(verdict.headline).toMatch(/^Found: 1 change/);
  expect(changes).toMatchObject([{ setting: DURABILITY, from: NOW, to: durabilityIn(pack) }]);
  expect([5, 6]).toContain(durabilityIn(pack) - NOW);
  expect(unjudged).toEqual(['Wins for each pilot']);

  const fresh = portions.filter(({ batch }) => batch.seed === freshSeed);
  const total = (some: Portion[]) => some.reduce((all, portion) => all + gamesOf(portion), 0);
  expect(portions.slice(-fresh.length)).toEqual(fresh);
  expect(fresh.every(({ batch }) => batch.pack === fresh[0]!.batch.pack)).toBe(true);
  expect([total(fresh), total(portions)]).toEqual([games.fresh, games.fresh + games.search]);
  expect(total(portions)).toBeLessThanOrEqual(4000);
});

test('more checks leave the search as it was, and narrow the intervals', async () => {
  const [first, again] = [await tuned(0.35, rising), await tuned(0.35, rising, Infinity, { moreChecks: 1400 })];
  const width = ({ aims }: typeof first) => aims[0]!.after!.worst.high! - aims[0]!.after!.worst.low!;
  expect([again.changes, again.games]).toEqual([first.changes, { ...first.games, fresh: 2800 }]);
  expect(width(again)).toBeLessThan(0.8 * width(first));
});

test('a pack that meets its aims is not changed', async () => {
  const { met, reading, changes, verdict } = await tuned(0.15, rising);
  expect([met, reading, changes, verdict.headline]).toEqual([true, 'met', [], 'No change is needed']);
});

test('an aim out of reach is not found, with the nearest miss', async () => {
  const { met, pack, verdict } = await tuned(0.7, rising);
  expect([met, durabilityIn(pack) - NOW, verdict.headline]).toEqual([false, 10, 'Not found']);
  expect(verdict.detail).toMatch(/nearest miss.*Survival of light mechs \(5\d\.\d%, aim at least 70%\)/);
});

test('a miss says whether the pack missed that aim before the change', async () => {
  const [old, broken] = [await tuned(0.7, rising), await tuned(0.35, (_, isFresh) => (isFresh ? 0.2 : 0.5))];
  expect(old.verdict.detail).toContain('That was outside before too.');
  expect(broken.verdict.detail).toMatch(/^No change was tried\..*\)\. Allow wider ranges/);
});

test('an aim that is left out is still measured, and has no say in the answer', async () => {
  const aims = [
    { figure: 'survival.light', least: 0.35 },
    { figure: 'survival.heavy', least: 0.9 },
  ];
  const found = await tuned(0, rising, Infinity, { pack: { ...standardPack, aims }, ignored: ['survival.heavy'] });
  expect(found).toMatchObject({ met: true, aims: [{ figure: 'survival.light' }], unjudged: [] });
  expect(found.leftOut).toMatchObject([
    { figure: 'survival.heavy', before: { met: false }, after: { reading: 'missed' } },
  ]);
});

test('a standard aim that was missed anyway is an old miss, and the aim that the designer set never is', async () => {
  const kills = ironsprueTunable.duels.trials.figures.standardAims.find(({ figure }) => figure === 'perGame.kills')!;
  const pack = { ...standardPack, aims: [{ figure: 'survival.light', least: 0.7 }, kills] };
  const found = await tuned(0, rising, Infinity, { pack, games: 400 });
  const [outside] = found.aims;
  const aims = [outside!, { ...outside!, figure: kills.figure }];
  const old = (more: object) =>
    oldMisses(ironsprueTunable, { ...found.question, pack: { ...pack, ...more } }, { ...found, aims });
  expect(old({})).toEqual([aims[1]]);
  expect(old({ headline: kills.figure })).toEqual([]);
  expect(old({ aims: [pack.aims[0], { ...kills, most: 2.5 }] })).toEqual([]);
});

test('what the fresh games deny is not claimed, however well the search went', async () => {
  const { met, reading } = await tuned(0.35, (added, isFresh) => (isFresh ? 0.25 : rising(added, false)));
  expect([met, reading]).toEqual([false, 'missed']);
});

test('a figure whose interval straddles its aim is neither sure nor a miss', async () => {
  const level: Chance = () => 0.5;
  const { value } = (await tuned(0.1, level)).aims[0]!.after!.worst;
  const [inside, outside] = [await tuned(value! - 0.002, level), await tuned(value! + 0.002, level)];
  expect([inside.met, inside.reading, inside.verdict.headline]).toEqual([
    true,
    'unclear',
    'No change is needed, probably',
  ]);
  expect([outside.met, outside.reading, outside.verdict.headline]).toEqual([false, 'unclear', 'Too few games to tell']);
});

test.each([
  [3, 'searching', 'No fresh game has checked it.'],
  [7, 'checking', 'Only 280 fresh games have checked it.'],
])('cancelled after %i rounds, it keeps its best guess and claims nothing', async (rounds, stage, words) => {
  const found = await tuned(0.35, rising, rounds);
  expect(found).toMatchObject({ stage, met: false, verdict: { headline: 'Best guess: 1 change', clear: false } });
  expect(found.verdict.detail).toContain(words);
});
