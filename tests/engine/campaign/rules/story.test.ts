import { expect, test } from 'vitest';
import { placedFaults } from '../../../../src/engine/campaign/pack/faults';
import { campaignRules } from '../../../../src/engine/campaign/rules';
import { offersIn } from '../../../../src/engine/campaign/story/approaches';
import {
  battle,
  BEGIN,
  briefed,
  CampaignGame,
  mission,
  packWith,
  page,
  playing,
  SLIGHT,
  terms,
  way,
  withGm,
} from '../../../support/campaignGame';
import { CAMPAIGN_PACK as PACK, SHEETS, sheet } from '../../../support/campaignPack';

const mark = (name: string, more = {}) => ({ kind: 'mark', mark: name, ...more });
const FATAL = { kind: 'harm', grade: 'catastrophic' };
const conditionOf = (game: CampaignGame, more: object) => ({
  kind: 'condition',
  pilot: 0,
  condition: { ...game.pilot(0), ...more },
});

test('N25: a GM writes the briefing, changes it in play, tells the story and ends it', () => {
  const briefing = { title: 'The ford', text: ['Rain.'], goal: 'Can we cross?', stakes: 'The town.' };
  const game = withGm().do({ type: 'brief', ...briefing, drawing: 'ford' });
  expect([game.state.briefing, game.decision]).toEqual([
    { id: null, drawing: 'ford', ...briefing },
    { kind: 'gm', side: 1 },
  ]);
  expect(game.do({ type: 'narrate', by: 'gm', text: '{pilot} <b>' }).words()).toEqual(['{pilot} <b>']);
  game.do({ type: 'endMission', won: false, longDowntime: false });
  expect(game.refused({ type: 'brief', ...briefing })).toBe('N20 noMission');
  expect(campaignRules.result(game.do({ type: 'endCampaign', title: 'The end', text: [] }).state)).toEqual({
    winner: 1,
  });
});

test('N25: a GM names only what there is', () => {
  const game = withGm().with(1, { status: 'down', hp: 0 });
  const call = (more: object) => game.refused({ type: 'callCheck', task: 'Run', terms: terms(), among: [0], ...more });
  expect([call({ among: [1] }), call({ terms: terms({ triggers: ['fly'] }) })]).toEqual([
    'N14 notStanding',
    'N25 badCheck',
  ]);
  expect(game.refused({ type: 'applyEffects', effects: [], pilots: [4] })).toBe('N25 noPilot');
  expect(game.refused({ type: 'applyEffects', effects: [{ kind: 'reserve', reserve: 'luck' }], pilots: [] })).toBe(
    'N25 badEffect',
  );
});

test('N25: the GM may overrule a check or a battle, and the record says so', () => {
  const game = withGm().call().roll({ check: 2 });
  game.do({ type: 'overrule', ruling: { kind: 'check', success: true }, reason: 'It was not locked.' });
  expect(game.events.slice(0, 3)).toMatchObject([
    { side: 1 },
    { type: 'overruled', reason: 'It was not locked.' },
    { success: true, how: 'overruled' },
  ]);
  expect(game.call().rule({ kind: 'check', success: false }).hps()).toEqual([4, 4, 4]);
  expect(game.call({}, [0], 'Run').rule({ kind: 'cancel' }).decision.kind).toBe('gm');
  game.muster().fight().rule({ kind: 'cancel' }).muster().rule({ kind: 'battle', won: true }).rule({ kind: 'word' });
  expect(game.state.battles).toMatchObject([{ won: true }]);
  for (const ruling of [
    { kind: 'check', success: true },
    { kind: 'battle', won: true },
    { kind: 'cancel' },
    { kind: 'sheet', pilot: 4, sheet: SHEETS[0] },
  ])
    expect(game.refused({ type: 'overrule', ruling })).toBe('N25 nothingToRule');
});

test('N25: the GM may set a pilot’s condition, sheet and level', () => {
  const game = withGm();
  const refused = (ruling: object) => game.refused({ type: 'overrule', ruling });
  expect([
    refused(conditionOf(game, { hp: 7 })),
    refused(conditionOf(game, { hp: 0 })),
    refused({ kind: 'level', level: 13 }),
  ]).toEqual(['N14 overHp', 'N14 hpAndStatus', 'N18 overLevel']);
  expect(game.rule(conditionOf(game, { hp: 0, status: 'dead' })).state.fallen).toEqual(['Ash']);
  game.rule({ kind: 'level', level: 4 }).rule(conditionOf(game, { hp: 8, status: 'standing' }));
  expect([game.state.fallen, game.pilot(1).unspent]).toEqual([[], 4]);
  expect([game.rule({ kind: 'level', level: 1 }).pilot(0).hp, game.pilot(1).unspent]).toEqual([6, 1]);
  const loadout = { ...SHEETS[0]!.loadout, mech: { ...SHEETS[0]!.loadout.mech, head: 'scope' } };
  expect(refused({ kind: 'sheet', pilot: 0, sheet: sheet('Bel', 0) })).toBe('N13 nameTwice');
  game.rule({ kind: 'sheet', pilot: 0, sheet: sheet('Ash', 0, { loadout, triggers: [] }) }).apply([{ kind: 'refit' }]);
  expect(game.refused({ type: 'setLoadout', pilot: 0, loadout: { ...loadout, armor: 'vest' } })).toBeNull();
  game.call();
  expect(refused({ kind: 'level', level: 2 })).toBe('N25 busy');
});

test('N26: an operation has no GM, and three pilots', () => {
  const game = playing([page('road')]);
  expect([
    game.refused({ type: 'overrule', ruling: { kind: 'word' } }),
    game.refused({ type: 'narrate', by: 'gm', text: 'No.' }),
  ]).toEqual(['N26 noGm', 'N26 noGm']);
  expect([game.refused(BEGIN), game.refused({ type: 'takeApproach', approach: 'fly' })]).toEqual([
    'N18 begun',
    'N26 noApproach',
  ]);
  const begin = (more: object, pack = game.pack) =>
    new CampaignGame(campaignRules, pack).refused({ ...BEGIN, operation: 'test', ...more });
  expect([begin({ pilots: SHEETS.slice(1) }), begin({ operation: 'other' }), begin({ company: ' ' })]).toEqual([
    'N26 companySize',
    'N26 unknownOperation',
    'N13 noName',
  ]);
  expect(begin({}, packWith(mission('one', [page('road', [])])))).toBe('N26 badOperation');
});

test('N26: an approach that lacks kit, a background or a reserve is shown closed, and one that the story bars is hidden', () => {
  const approaches = [
    way('rope', 'won', { if: [{ kind: 'kit', kit: 'rope' }] }),
    way('clerk', 'won', { if: [{ kind: 'background', background: 'clerk' }] }),
    way('pass', 'won', { spends: 'resource' }),
    way('secret', 'won', { if: [mark('told')] }),
    way('no miners', 'won', { if: [{ kind: 'background', background: 'miner', not: true }] }),
    way('leave', 'lost'),
  ];
  expect(offersIn(playing([page('wall', approaches)])).map(({ label, refusal }) => [label, refusal?.rule])).toEqual([
    ['rope', 'N13'],
    ['clerk', 'N11'],
    ['pass', 'N22'],
    ['leave', undefined],
  ]);
});

test('N26: an approach speaks of the pilot who makes it possible, and costs them', () => {
  const pilots = SHEETS.with(1, sheet('Bel', 1, { background: 'clerk' }));
  const success = { text: ['{pilot} signs.'], effects: [{ kind: 'harm', grade: 'slight', who: 'one' }] };
  const sign = way('sign', undefined, {
    label: 'Let {pilot} sign',
    text: '{mech} waits.',
    if: [{ kind: 'background', background: 'clerk' }],
    success,
  });
  const game = playing(
    [page('desk', [sign, way('leave', 'won')], { character: 'guard', drawing: 'desk' })],
    {},
    { pilots },
  );
  expect([offersIn(game)[0], game.state.scene]).toMatchObject([
    { label: 'Let Bel sign', text: 'X waits.' },
    { character: 'guard', drawing: 'desk' },
  ]);
  expect([game.take('sign').words(), game.hps(), offersIn(game).length]).toEqual([['Bel signs.'], [6, 4, 6], 1]);
});

test('N26: with no roller, an effect on one pilot is settled by a die', () => {
  const effects = [{ kind: 'harm' as const, grade: 'slight' as const, who: 'one' as const }];
  expect(
    withGm()
      .apply(effects, [0, 1, 2], { choice: 3 })
      .apply(effects, [1])
      .apply([{ ...effects[0]!, who: 'all' }], [])
      .hps(),
  ).toEqual([4, 2, 2]);
});

test('N26: failure moves the story on, and marks choose its branches', () => {
  const next = [{ if: [mark('noise', { least: 2 })], to: 'lost' }, { to: 'won' }];
  const sneak = way('sneak', 'yard', {
    check: { stakes: 'heroic', consequence: SLIGHT },
    failure: { text: ['{pilot} trips.'], effects: [mark('noise', { by: 2 })], next: 'yard' },
  });
  const sneaked = (check: number) =>
    playing([page('gate', [sneak]), page('yard', [way('on', next)])])
      .take('sneak')
      .roll({ check }, { pilot: 2 });
  const game = sneaked(1);
  expect([game.words(), game.state.scene.id, game.take('on').state.ending.id]).toEqual([
    ['It stings.', 'Cor trips.'],
    'yard',
    'bad',
  ]);
  expect(sneaked(20).take('on').state.ending.id).toBe('good');
});

test('N14, N26: the last pilot’s fall loses the mission in place of going on, and the story remembers the dead', () => {
  const text = [
    { if: [{ kind: 'deaths' }], text: 'A grave.' },
    { if: [{ kind: 'pilotsDown', least: 3 }], text: '{pilot} is carried.' },
    { if: [{ kind: 'missionWon', mission: 'one' }], text: 'Cheers.' },
  ];
  const jump = way('jump', 'won', { success: { effects: [FATAL, { kind: 'rest' }], next: 'won' } });
  const game = playing([page('cliff', [jump])], { lost: { text, next: 'bad' } }).take('jump', {
    harm: new Array(9).fill(6),
    fate: [5, 5, 1],
  });
  expect([game.words(), game.state.ending.id]).toEqual([['A grave.', 'Ash is carried.'], 'bad']);
});

test('N26: an approach may lead straight to an ending, which ends its mission too', () => {
  const game = playing([page('road', [way('leave', 'good')])]).take('leave');
  expect([game.state.missions, game.state.level, game.state.ending.id]).toEqual([
    [{ id: 'one', title: 'one', won: true }],
    1,
    'good',
  ]);
});

test('N26: a trial begins at any place, with a level, marks and reserves', () => {
  const text = [{ if: [mark('told'), { kind: 'reserve', reserve: 'spare' }], text: 'They know.' }];
  const missions = [
    mission('one', [page('road')], { won: {} }),
    mission('two', [page('gate', [way('on', 'ford')], { text })], { battles: [battle('ford')] }),
  ];
  const trial = (at: string) => ({ trial: { at, marks: { told: 1 }, reserves: ['spare'], level: 3 } });
  const game = briefed(missions, trial('gate'));
  expect([game.state.mission, game.state.scene.text, game.pilot(0).unspent, game.pilot(0).hp]).toEqual([
    2,
    ['They know.'],
    0,
    7,
  ]);
  expect(['two', 'ford'].map((at) => briefed(missions, trial(at)).decision.kind)).toEqual(['briefing', 'muster']);
  expect(() => briefed(missions, trial('good'))).toThrow('A trial begins at');
  expect(() => briefed(missions, { trial: { ...trial('gate').trial, level: 13 } })).toThrow('A trial needs');
});

test('a pack that no pilot could be made under is faulted, with the place', () => {
  const { numbers, downtime } = PACK;
  const pack = {
    ...PACK,
    numbers: {
      ...numbers,
      check: { target: 10, high: 9 },
      pilot: { ...numbers.pilot, triggers: 7, triggerStep: 7, mostSkill: 1, skillPoints: 5 },
    },
    downtime: [{ ...downtime[0]!, reserves: ['luck'] }],
    table: { ...PACK.table, heads: [...PACK.table.heads, PACK.table.heads[0]!] },
  };
  expect(placedFaults(PACK)).toEqual([]);
  expect(placedFaults(pack).map(({ at }) => at.join('.'))).toEqual([
    'numbers.check.high',
    'numbers.pilot.triggers',
    'numbers.pilot.triggerStep',
    'numbers.pilot.skillPoints',
    'downtime.0.reserves.0',
    'table.heads.3',
  ]);
});
