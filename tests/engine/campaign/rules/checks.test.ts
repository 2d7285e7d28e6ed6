import { expect, test } from 'vitest';
import { previewPush, previewRoll, reservesFor } from '../../../../src/engine/campaign/checks/preview';
import { offersIn } from '../../../../src/engine/campaign/story/approaches';
import { page, playing, SLIGHT, terms, way, withGm } from '../../../support/campaignGame';
import { SHEETS, sheet } from '../../../support/campaignPack';

const lastRoll = (game: ReturnType<typeof withGm>) =>
  game.events.findLast(({ type }) => type === 'checkRolled').attempt.roll;
const ended = (game: ReturnType<typeof withGm>) => game.events.find(({ type }) => type === 'checkEnded');
const reasons = (game: ReturnType<typeof withGm>, more: Parameters<typeof terms>[0], help = {}) =>
  previewRoll(game, terms(more), 0, help).modifiers.map(({ name, bonus, dice }) => [name, bonus, dice]);
const WORSE = { text: 'It bleeds.', effects: [{ kind: 'damage' as const, part: 'legs' as const, amount: 3 }] };
const lock = (check = {}, more = {}) => way('lock', 'won', { check: { consequence: SLIGHT, ...check }, ...more });

test('N1: 10 succeeds, and 9 fails with the stated consequence', () => {
  const won = withGm().call().roll({ check: 10 });
  expect([ended(won).success, won.hps()]).toEqual([true, [6, 6, 6]]);
  const lost = withGm().call().roll({ check: 9 }).do({ type: 'acceptFailure' });
  expect([ended(lost).success, lost.words(), lost.hps()]).toEqual([false, ['It stings.'], [4, 6, 6]]);
});

test.each([
  [{ accuracy: 3, difficulty: 1 }, [2, 5], 15],
  [{ accuracy: 1, difficulty: 3 }, [2, 5], 5],
  [{ accuracy: 2, difficulty: 2 }, [], 10],
])('N2: Accuracy and Difficulty cancel, and the highest die left counts (%j)', (more, accuracy, total) => {
  expect(lastRoll(withGm().call(more).roll({ check: 10, accuracy })).total).toBe(total);
});

test('N3: any number of helpers give 1 Accuracy, and all share the consequence', () => {
  const game = withGm()
    .call()
    .roll({ check: 2, accuracy: 4 }, { helpers: [1, 2] });
  expect(lastRoll(game).total).toBe(6);
  expect(game.do({ type: 'acceptFailure' }).hps()).toEqual([4, 4, 4]);
});

test('N3: only those who are there roll and help, each once', () => {
  const game = withGm().call({}, [0, 1]);
  expect(game.refused({ type: 'roll', pilot: 2, helpers: [] })).toBe('N14 notInvolved');
  expect(game.refused({ type: 'roll', pilot: 0, helpers: [0] })).toBe('N3 helpsTwice');
  expect(game.refused({ type: 'rollRound' })).toBe('N3 single');
});

test.each([
  ['risky', 10, true, 4],
  ['risky', 19, true, 4],
  ['risky', 20, true, 6],
  ['heroic', 19, false, 4],
  ['heroic', 20, true, 6],
] as const)('N4: a %s check that rolls %i', (stakes, check, success, hp) => {
  const game = withGm().call({ stakes }).roll({ check });
  expect([ended(game).success, game.pilot(0).hp]).toEqual([success, hp]);
});

test('N5: a failed task stays closed, however it is typed, until circumstances change', () => {
  const game = withGm().call().roll({ check: 1 }).do({ type: 'acceptFailure' });
  const again = { type: 'callCheck', task: ' pick  THE lock.', terms: terms(), among: [1] };
  expect(game.refused(again)).toBe('N5 closed');
  expect(game.refused({ ...again, task: 'Break the door' })).toBeNull();
  expect(game.apply([{ kind: 'circumstances' }]).refused(again)).toBeNull();
});

test.each(['rest', 'refit', 'circumstances'])('N5: a failed approach is shown closed until a %s', (kind) => {
  const game = playing([
    page('door', [lock(), way('wait', undefined, { success: { effects: [{ kind }] } }), way('leave', 'lost')]),
  ]);
  game.take('lock').roll({ check: 1 }).do({ type: 'acceptFailure' });
  expect(offersIn(game).map(({ refusal }) => refusal?.rule)).toEqual(['N5', undefined, undefined]);
  expect(game.refused({ type: 'takeApproach', approach: 'lock' })).toBe('N5 closed');
  game.take('wait');
  expect(offersIn(game).map(({ label, refusal }) => [label, refusal])).toEqual([
    ['lock', null],
    ['leave', null],
  ]);
});

test('N5, N7: when every way on has failed, time passes and they open again', () => {
  const game = playing([page('door', [lock({}, { failure: { next: 'door' } })])]);
  game.take('lock').roll({ check: 1 }).do({ type: 'acceptFailure' });
  expect([game.events.at(-1).type, game.refused({ type: 'takeApproach', approach: 'lock' })]).toEqual([
    'circumstancesChanged',
    null,
  ]);
});

test.each([
  [20, true, []],
  [10, true, ['It stings.']],
])('N6: the consequence waits for the push, which is Risky (%i)', (check, success, words) => {
  const game = withGm().call({ worse: WORSE }).roll({ check: 3 });
  expect([game.hps(), game.decision]).toEqual([[6, 6, 6], { kind: 'push', side: 0 }]);
  expect(previewPush(game)).toMatchObject({ stakes: 'risky', odds: { success: 0.55, consequence: 0.95 } });
  game.do({ type: 'push' }, { check });
  expect([ended(game).success, game.words()]).toEqual([success, words]);
});

test('N6: a failed push suffers the consequence and the worse one', () => {
  const game = playing([page('door', [lock({ worse: WORSE }), way('leave', 'lost')])]);
  game.take('lock').roll({ check: 3 }).do({ type: 'push' }, { check: 9 });
  expect([game.words(), game.pilot(0).hp, game.pilot(0).wear.damage]).toEqual([
    ['It stings.', 'It bleeds.'],
    4,
    { legs: 3 },
  ]);
});

test('N6: with no worse consequence written, a failed push rattles, for one check', () => {
  const game = playing([
    page('door', [lock(), way('climb', 'won', { check: { consequence: SLIGHT } }), way('leave', 'lost')]),
  ]);
  game.take('lock').roll({ check: 3 }).do({ type: 'push' }, { check: 9 });
  game.take('climb').roll({ check: 12, accuracy: 3 });
  expect([lastRoll(game).total, game.pilot(0).rattled]).toEqual([9, false]);
});

test('N6: a Risky failure is pushed as Heroic only with leave, and a Heroic one never', () => {
  const failed = (check: object) =>
    playing([page('door', [lock({ stakes: 'risky', ...check }), way('leave', 'lost')])])
      .take('lock')
      .roll({ check: 2 });
  expect(failed({}).decision.kind).toBe('scene');
  const game = failed({ heroicPush: true });
  expect(previewPush(game)).toMatchObject({ stakes: 'heroic', odds: { success: 0.05 } });
  expect([ended(game.do({ type: 'push' }, { check: 19 })).success, game.decision.kind]).toEqual([false, 'scene']);
  expect(withGm().call({ stakes: 'risky' }).roll({ check: 2 }).decision).toEqual({ kind: 'push', side: 1 });
});

test('N7: the pilots may step back from a check until its first die, at no cost', () => {
  const game = playing([page('door', [lock({}, { spends: 'resource' }), way('leave', 'lost')])], {
    effects: [{ kind: 'reserve', reserve: 'resource' }],
  });
  game.take('lock').do({ type: 'stepBack' });
  expect([game.decision.kind, game.held()]).toEqual(['scene', ['resource']]);
  expect(game.take('lock').roll({ check: 2 }).held()).toEqual([]);
  expect(game.refused({ type: 'stepBack' })).toBe('N18 notNow');
});

test.each([
  [[10, 10, 1], true, [6, 6, 6]],
  [[10, 9, 1], false, [4, 4, 4]],
])('N8: a group goes by its majority, and is never pushed (%j)', (check, success, hps) => {
  const game = withGm().call({ kind: 'group' });
  expect(game.refused({ type: 'roll', pilot: 0, helpers: [] })).toBe('N8 challenge');
  game.do({ type: 'rollRound' }, { check });
  expect([ended(game).success, game.hps()]).toEqual([success, hps]);
});

test.each([1, 2])('N8: a coin settles a tie (%i)', (coin) => {
  const game = withGm()
    .call({ kind: 'group' }, [0, 1])
    .do({ type: 'rollRound' }, { check: [15, 5], coin });
  expect(ended(game).success).toBe(coin === 2);
});

test('N8: an extended challenge ends once most rounds have gone one way', () => {
  const game = withGm().call({ kind: 'extended', rounds: ['a', 'b', 'c', 'd', 'e'] }, [0]);
  for (const check of [12, 3, 12]) game.do({ type: 'rollRound' }, { check });
  expect([game.decision.kind, game.refused({ type: 'stepBack' })]).toEqual(['check', 'N8 rolled']);
  expect(ended(game.do({ type: 'rollRound' }, { check: 12 })).success).toBe(true);
  const even = { type: 'callCheck', task: 'Row', terms: terms({ kind: 'extended', rounds: ['a', 'b'] }), among: [0] };
  expect(game.refused(even)).toBe('N25 badCheck');
});

test('N4, N8: a Risky challenge that is won still costs those who rolled under 20', () => {
  const game = withGm()
    .call({ kind: 'group', stakes: 'risky' })
    .do({ type: 'rollRound' }, { check: [20, 12, 3] });
  expect([ended(game).success, game.hps()]).toEqual([true, [6, 4, 4]]);
});

test('N9: a fight on foot is one check, and success does what was meant', () => {
  const brawl = way('brawl', 'won', { check: { triggers: ['fight'], difficulty: 1, consequence: SLIGHT } });
  const game = playing([page('bar', [brawl, way('leave', 'lost')])])
    .take('brawl')
    .roll({ check: 9, accuracy: 1 });
  expect(game.state.ending.id).toBe('good');
});

test('N10: the best trigger that fits counts, under the player’s own words', () => {
  const triggers = [
    { trigger: 'talk', bonus: 2 },
    { trigger: 'lie', words: 'Lie to clerks', bonus: 4 },
    { trigger: 'climb', bonus: 6 },
  ];
  const game = withGm().with(0, { triggers });
  expect(reasons(game, { triggers: ['talk', 'lie'] })).toEqual([['Lie to clerks', 4, 0]]);
  expect(reasons(game, { triggers: ['mend'] })).toEqual([]);
});

test('N11, N13: a background gives Accuracy or Difficulty, and kit gives 1 Accuracy however much fits', () => {
  const pilots = [sheet('Ash', 0, { loadout: { ...SHEETS[0]!.loadout, gear: ['rope', 'lamp'] } })];
  expect(reasons(withGm({ pilots }), { backgrounds: ['miner'], kit: ['lamp', 'rope'] })).toEqual([
    ['miner', 0, 1],
    ['rope', 0, 1],
  ]);
  expect(reasons(withGm(), { hindered: ['miner'], kit: ['rope'] })).toEqual([['miner', 0, -1]]);
});

test('N12, N23: a mech skill takes the place of triggers, with its reserves, while the mech stands', () => {
  const game = withGm().grant('systemsReinforcement');
  const check = { skill: 'systems' as const, triggers: ['talk'] };
  expect(reasons(game, check)).toEqual([
    ['Systems', 2, 0],
    ['systemsReinforcement', 0, 1],
  ]);
  expect(reasons(game, { skill: 'hull' })).toEqual([['Hull', 0, 0]]);
  game.call(check).roll({ check: 10, accuracy: 1 });
  expect(game.refused({ type: 'assignReserve', key: 0, assignment: { pilot: 1, skill: 'hull' } })).toBe('N21 settled');
  expect(reasons(game.with(0, { wrecked: true }), check)).toEqual([['Systems, with no mech', 0, 0]]);
});

const holding = (check: object, more = {}) =>
  playing([page('door', [lock(check, more), way('leave', 'lost')])], {
    effects: ['resource', 'spare', 'vehicle'].map((reserve) => ({ kind: 'reserve', reserve })),
    won: { next: 'good' },
  }).take('lock');

test('N22: a resource gives Accuracy once, which a push keeps', () => {
  const game = holding({ reserves: ['resource'] });
  expect(game.refused({ type: 'roll', pilot: 0, helpers: [], reserve: game.key('vehicle') })).toBe('N22 unfitReserve');
  game.roll({ check: 2, accuracy: 3 }, { reserve: game.key('resource') });
  expect([game.held(), previewPush(game)!.dice]).toEqual([['spare', 'vehicle'], 1]);
});

test('N22: Disguise and Diversion always spare the check, and others where it says so', () => {
  const game = holding({ stakes: 'risky', reserves: ['spare', 'resource'], sparedBy: ['vehicle'] });
  const { accuracy, spare } = reservesFor(game, game.state.check);
  expect([accuracy, spare].map((list) => list.map(({ name }) => name))).toEqual([['resource'], ['spare', 'vehicle']]);
  game.do({ type: 'spare', reserve: game.key('spare') });
  expect([ended(game), game.hps()]).toMatchObject([{ success: true, how: 'spared' }, [6, 6, 6]]);
});

test('N22: the reserve that opens an approach cannot also give it Accuracy', () => {
  const game = holding({ reserves: ['resource'] }, { spends: 'resource' });
  expect(reservesFor(game, game.state.check).accuracy).toEqual([]);
});

test('N24: a Vehicle lasts for the mission, and a GM may allow any resource', () => {
  const game = withGm()
    .grant('vehicle', 'jumpJets')
    .do({ type: 'grantOwnReserve', name: 'A favour', next: false })
    .call({ kind: 'group' });
  expect(reservesFor(game, game.state.check).accuracy.map(({ name }) => name)).toEqual(['vehicle', 'A favour']);
  game.do({ type: 'rollRound', reserve: game.key('vehicle') }, { check: [9, 9, 9], accuracy: [1, 1, 1] });
  expect([ended(game).success, game.held()]).toEqual([true, ['vehicle', 'jumpJets', 'A favour']]);
});
