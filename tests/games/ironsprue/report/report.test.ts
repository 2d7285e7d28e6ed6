import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { reportCsv } from '../../../../src/sim/report/csv';
import { leftOutText, type Report } from '../../../../src/sim/report/report';
import { reportText } from '../../../../src/sim/report/text';
import { match as begun } from '../../../support/game';
import { PACK } from '../../../support/pack';
import { BOT, game, match, PERSON, reportOf, testPack } from './made';

const review = (side: 0 | 1, dice: number, decidingPart = '') => ({ game: 0, side, ratings: { dice }, decidingPart });

const FIVE = [
  match(
    'a',
    game({
      winner: 0,
      minutes: 10,
      scores: [
        [0, 1],
        [0, 2],
        [1, 2],
        [3, 2],
      ],
      wrecks: [2],
      actions: ['fire', 'fire', 'boost'],
    }),
    {
      reviews: [review(0, 5, 'Long  rifle'), review(1, 2, 'long rifle ')],
    },
  ),
  match(
    'b',
    game({
      winner: 1,
      minutes: 20,
      scores: [
        [0, 1],
        [0, 2],
        [0, 4],
        [0, 6],
      ],
      wrecks: [0, 5],
      actions: ['fire'],
    }),
  ),
  match('c', game({ winner: null, reason: 'draw', minutes: 36 })),
  match('d', game({ winner: 1, reason: 'conceded', minutes: 1 })),
  match('e', game({ minutes: 3, actions: ['vent'] }), { reviews: [review(0, 4)] }),
];
const rows = (id: string) => reportOf(FIVE).groups[0]!.tables.find((table) => table.id === id)!.rows;

test('length rests on the games that were timed and played out', () => {
  expect(reportOf(FIVE)).toMatchObject({ games: 5, finished: 4 });
  expect(rows('length')[0]).toEqual({
    name: 'All maps',
    games: 3,
    medianMinutes: 20,
    overAim: 0,
    shortest: 10,
    longest: 36,
    rounds: 3,
    withinAim: 0.6667,
  });
});

test('a map has the results of the side that placed first', () => {
  expect(rows('maps')).toMatchObject([{ games: 4, firstWon: 1, secondWon: 2, drawn: 1, lead: -1.3, conceded: 1 }]);
});

test('a kit or pilot that both sides fielded neither wins nor loses', () => {
  const kit = (place: number) => rows('kits').find(({ name }) => name === testPack.kits[place]!.name);
  expect(kit(0)).toMatchObject({ games: 4, bothSides: 4, won: 0, winRate: null, destroyed: 0.125 });
  expect(kit(2)).toMatchObject({ won: 1, lost: 2, drawn: 1, winRate: 0.25, destroyed: 0.25 });
  expect(rows('pilots').find(({ name }) => name === 'Pilot 3')).toMatchObject({ won: 2, lost: 1, winRate: 0.5 });
});

test('a comeback is a win after a setback, among the games that had one', () => {
  expect(rows('comebacks')).toMatchObject(Array(3).fill({ games: 2, comebacks: 1, rate: 0.5 }));
});

test('actions come from finished games, and unused ones are listed too', () => {
  expect(rows('actions').slice(0, 2)).toMatchObject([
    { name: 'Fire', taken: 3, usedIn: 2, share: 0.75, games: 4 },
    { name: 'Boost', taken: 1, share: 0.25 },
  ]);
  expect(rows('actions').find(({ name }) => name === 'Vent')).toMatchObject({ taken: 0 });
});

test('ratings are split by winner and loser, and a part is known however it was typed', () => {
  expect(rows('ratings')[1]).toEqual({ name: 'Readable dice', games: 2, ratings: 3, winners: 5, losers: 2, mean: 3.7 });
  expect(rows('ratings')[0]).toMatchObject({ games: 0, mean: null });
  expect(rows('decidingParts')).toEqual([{ name: 'Long rifle', games: 1, named: 2, winners: 1, losers: 1 }]);
});

test('a game counts once, by its longest export, and keeps what was written in the others', () => {
  const record = game({ winner: 0 });
  const note = { at: 3, text: 'In both' };
  const short = match('a', record.slice(0, 3), { notes: [note, { at: 1, text: 'Early' }] });
  const report = reportOf([
    short,
    match('a', record, { notes: [note] }),
    match('a', record, { reviews: [review(1, 3)] }),
  ]);
  expect(report).toMatchObject({ files: 3, games: 1, finished: 1, leftOut: { duplicates: 2 } });
  expect(report.groups[0]!.notes).toMatchObject([
    { text: 'Early', file: '0.json', game: 1, round: 0, event: 1 },
    { text: 'In both', file: '1.json', game: 1, round: 1, event: 3 },
  ]);
  expect(report.groups[0]!.tables.find(({ id }) => id === 'ratings')!.rows[1]).toMatchObject({ mean: 3 });
});

test('a review exported half done gives way to the whole one, whichever file comes first', () => {
  const half = review(0, 2);
  const whole = { ...half, ratings: { dice: 5, pace: 4 } };
  for (const order of [
    [half, whole],
    [whole, half],
  ]) {
    const report = reportOf(order.map((each) => match('a', game({ winner: 0 }), { reviews: [each] })));
    expect(report.groups[0]!.tables.find(({ id }) => id === 'ratings')!.rows[1]).toMatchObject({ mean: 5 });
  }
});

test('a review that its player changed counts as last given, even with fewer answers', () => {
  const versions = [{ dice: 5, pace: 4 }, { dice: 1, pace: 4 }, { dice: 2 }].map((ratings, minute) => ({
    ...review(0, 2),
    ratings,
    changedAt: `2030-01-31T18:0${minute}:00Z`,
  }));
  for (const order of [versions, versions.toReversed()]) {
    const report = reportOf(order.map((each) => match('a', game({ winner: 0 }), { reviews: [each] })));
    expect(report.groups[0]!.tables.find(({ id }) => id === 'ratings')!.rows[1]).toMatchObject({ mean: 2 });
  }
});

const tableOf = (report: Report, id: string) => report.groups[0]!.tables.find((table) => table.id === id)!.rows;

function* everyOrder<T>(items: T[]): Generator<T[]> {
  if (items.length === 0) yield [];
  for (const [at, item] of items.entries())
    for (const rest of everyOrder(items.toSpliced(at, 1))) yield [item, ...rest];
}

test('two games from one start are two games, and each keeps its own rating and notes, in any order of files', () => {
  const [won, lost] = [game({ winner: 0 }), game({ winner: 1 })];
  const early = { at: 1, text: 'Before they parted' };
  const atEnd = { at: won.length, text: 'At the end' };
  const saves = [
    match('a', won, { reviews: [{ ...review(0, 5), changedAt: '2030-01-01T00:01:00Z' }], notes: [early, atEnd] }),
    match('a', lost, { reviews: [review(0, 1)], notes: [early, atEnd] }),
    match('a', lost, { reviews: [review(1, 4)] }),
    match('a', won.slice(0, -1), { notes: [early] }),
  ];
  for (const order of everyOrder(saves)) {
    const report = reportOf(order);
    expect(report).toMatchObject({ matches: 2, games: 2, finished: 2, leftOut: { duplicates: 2 } });
    expect(tableOf(report, 'ratings')[1]).toMatchObject({ games: 2, ratings: 3, winners: 4.5, losers: 1 });
    expect(report.groups[0]!.notes.map(({ text }) => text).sort()).toEqual([atEnd.text, atEnd.text, early.text]);
  }
});

test('a game that two matches finished before they parted counts once, with the ratings from both', () => {
  const first = game({ winner: 0 });
  const second = (dice: number) => ({ ...review(0, dice), game: 1 });
  const saves = [
    match('a', [...first, ...game({ winner: 0 })], { reviews: [review(0, 5), second(4)] }),
    match('a', [...first, ...game({ winner: 1 })], { reviews: [review(0, 5), review(1, 1), second(2)] }),
  ];
  for (const order of everyOrder(saves)) {
    const report = reportOf(order);
    expect(report).toMatchObject({ matches: 2, games: 3 });
    expect(tableOf(report, 'ratings')[1]).toMatchObject({ games: 3, ratings: 4, winners: 4.5, losers: 1.5 });
  }
});

test('an export repeats another whatever its clock, its order of keys, or a pick that it left out', () => {
  const picked = (pick: unknown) => ({ events: [{ type: 'teamPicked', side: 0, pick }] });
  const record = game({ winner: 0, minutes: 5 });
  const reordered = record.map(({ events: [event] }) => ({
    events: [Object.fromEntries(Object.entries(event).reverse())],
  }));
  const saves = [match('a', [picked({ team: [0, 1, 2] }), ...record]), match('a', [picked(null), ...reordered])];
  expect(reportOf(saves)).toMatchObject({ games: 1, leftOut: { duplicates: 1 } });
});

test.each([
  ['game', 1, 1],
  ['match', 1, 1],
  ['game', 2, 2],
  ['match', 2, 1],
] as const)('a %s conceded at the picks of game %i leaves nothing unfinished', (scope, at, games) => {
  const played = begun({ length: 3, pool: ['field', 'moor', 'heath'] }, { map: [1, 1] });
  if (at === 2) played.give({ type: 'concede', side: 1, scope: 'game' });
  played.give({ type: 'concede', side: 0, scope });
  const report = reportOf([match('a', played.record, { pack: played.pack })]);
  expect(report).toMatchObject({ games, finished: games });
  expect(tableOf(report, 'maps').map(({ name }) => name)).toEqual(played.state.maps.slice(0, games).sort());
  expect(tableOf(report, 'maps')[0]).toMatchObject({ conceded: 1, firstWon: 0, secondWon: 0, lead: null });
});

test('kits and pilots that share a name keep their own rows', () => {
  const pack = structuredClone(PACK);
  for (const each of [...pack.kits, ...pack.pilots]) each.name = 'Twin';
  pack.kits.forEach((kit, place) => (kit.rightHand = ['rifle', 'pistol', 'laser', 'sword'][place]!));
  const played = begun({ pack, rosters: [pack.kits, pack.kits] });
  played.pickTeams();
  played.give({ type: 'concede', side: 0, scope: 'match' });
  const report = reportOf([match('a', played.record, { pack })]);
  for (const id of ['kits', 'pilots'])
    expect(tableOf(report, id).map(({ name }) => name)).toEqual(['Twin (1)', 'Twin (2)', 'Twin (3)']);
});

test('a branch counts only when asked, and then without the games that its parent finished', () => {
  const first = game({ winner: 0 });
  const reseeding = { events: [{ type: 'reseeded', seed: 'other' }] };
  const saves = [
    match('a', [...first, ...game({ winner: 0 })]),
    match('b', [...first, reseeding, ...game({ winner: 1 })], { parent: 'a' }),
  ];
  expect(reportOf(saves)).toMatchObject({ matches: 1, games: 2 });
  expect(leftOutText(reportOf(saves))).toBe('2 files read. Left out: 1 branch.');
  expect(reportOf(saves, true)).toMatchObject({ matches: 2, games: 3, leftOut: { branches: 0 } });
});

test('packs are kept apart by content, and bots from people', () => {
  const changed = structuredClone(testPack);
  changed.options.heatShed = 2;
  changed.heads.pop();
  const renamed = { ...testPack, name: 'Renamed', heads: testPack.heads.toReversed() };
  const record = game({ winner: 0 });
  const { groups } = reportOf([
    match('a', record),
    match('b', record, { pack: renamed }),
    match('c', record, { pack: changed }),
    match('d', record, { seats: [BOT, BOT] }),
    match('e', record, { seats: [PERSON, BOT] }),
  ]);
  expect(groups.map(({ company, rules, games }) => `${company} ${rules.slice(0, 7)} ${games}`)).toEqual([
    'people Rules 1 2',
    'people Rules 2 1',
    'mixed Rules 1 1',
    'bots Rules 1 1',
  ]);
  expect(groups[1]!.differences).toEqual([
    expect.stringMatching(/^Heat .*: 0 → 2$/),
    `Removed Head: ${testPack.heads.at(-1)!.name}`,
  ]);
});

test('in CSV no text is a formula, and a negative number is a number', () => {
  const texts = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1\nsecond line', '＝1'];
  const notes = [...texts, 'plain, "quoted"'].map((text, at) => ({ at, text }));
  const csv = reportCsv(
    reportOf([match('a', game({ winner: 0, minutes: 12.5 }), { notes, reviews: [review(0, 1, '=A1')] })]),
  );
  const { data, errors } = Papa.parse<any>(csv, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  expect(
    data
      .filter(({ table }) => table === 'notes')
      .map(({ value }) => value)
      .sort(),
  ).toEqual([...texts.map((text) => `'${text.replace('\t', ' ')}`), 'plain, "quoted"'].sort());
  expect(data.find(({ table }) => table === 'decidingParts').row).toBe("'=A1");
  expect(csv).toContain('"overAim",-7.5,1,');
});

test('control characters reach neither the text nor the CSV', () => {
  const text = '\u001b[2J\u009b\u0007\rgone';
  const report = reportOf([
    match('a', game({ winner: 0 }), { notes: [{ at: 0, text }], reviews: [review(0, 1, text)] }),
  ]);
  for (const printed of [reportText(report), reportCsv(report)]) {
    expect(printed).toContain('gone');
    expect(printed).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});

test('the text says so when a table has no finished game to count', () => {
  expect(reportText(reportOf([match('a', game({}))]))).toContain('Comebacks\n  Nothing to count yet.\n');
});
