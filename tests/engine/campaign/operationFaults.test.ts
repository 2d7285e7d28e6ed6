import { describe, expect, test } from 'vitest';
import { operationFaults } from '../../../src/engine/campaign/operation/faults';
import type { Pack } from '../../../src/engine/campaign/pack/pack';
import { placeOf } from '../../../src/saves/badFile';
import { battle, mission, packWith, page, SLIGHT, way } from '../../support/campaignGame';

const faultsIn = (pack: Pack) =>
  operationFaults(pack, pack.operations[0]!).map(({ at, message }) => `${placeOf(at)}: ${message}`);
const faultsOf = (...missions: object[]) => faultsIn(packWith(...missions));
const inScenes = (...scenes: { id: string }[]) => faultsOf(mission('one', scenes));
const fault = (place: string, words: string) => expect.stringContaining(`${place}: ${words}`);
const checked = (terms = {}, more = {}) => way('try', 'won', { check: { consequence: SLIGHT, ...terms }, ...more });
const withWay = (approach: object) => inScenes(page('a', [approach, way('leave', 'won')]));
const fighting = (more = {}) => mission('one', [page('a', [way('go', 'b')])], { battles: [battle('b', more)] });
const MARK = { kind: 'mark', mark: 'seen' };
const twist = (more = {}) => ({ if: [MARK], text: 'A twist.', ...more });

test('N26: a sound operation has no fault, even with a loop that has a way out', () => {
  expect(inScenes(page('a', [way('on', 'b')]), page('b', [way('back', 'a'), way('out', 'won')]))).toEqual([]);
  expect(faultsOf(fighting({ twists: [twist({ add: ['boss'] })] }))).toEqual([]);
});

describe('N26: dead ends', () => {
  test.each([
    ['has a condition', way('go', 'won', { if: [MARK] })],
    ['spends a reserve', way('go', 'won', { spends: 'resource' })],
    ['leads nowhere if it fails', checked()],
    ['fails and stays', checked({}, { failure: { text: ['No.'] } })],
  ])('a scene whose only way on %s', (_, approach) => {
    expect(inScenes(page('a', [approach, way('look')]))).toEqual([
      fault('scenes[0]', 'The scene "a" can be a dead end.'),
    ]);
  });

  test('a scene with no approach, and no loop is blamed for it', () => {
    const scenes = [page('a', [way('on', 'b'), way('off', 'won')]), page('b', [way('on', 'c')]), page('c', [])];
    expect(inScenes(...scenes)).toEqual([fault('scenes[2]', 'The scene "c" can be a dead end.')]);
  });

  test('a last branch with a condition', () => {
    expect(withWay(way('go', [{ if: [MARK], to: 'won' }]))).toEqual([
      fault('success.next[0]', 'This can be a dead end.'),
    ]);
  });

  test('a last mission with no ending', () => {
    expect(faultsOf(mission('one', [page('a', [way('win', 'won'), way('flee', 'bad')])], { lost: {} }))).toEqual([
      fault('missions[0].lost', 'The last mission is a dead end when it is lost.'),
    ]);
  });
});

describe('N26: what cannot be reached', () => {
  test('scenes that lead only to each other, and a battle', () => {
    const scenes = [page('a'), page('c', [way('on', 'd')]), page('d', [way('back', 'c')])];
    expect(faultsOf(mission('one', scenes, { battles: [battle('b')] }))).toEqual([
      fault('scenes[1]', 'The scene "c" cannot be reached.'),
      fault('scenes[2]', 'The scene "d" cannot be reached.'),
      fault('battles[0]', 'The battle "b" cannot be reached.'),
    ]);
  });

  test('a mission', () => {
    expect(faultsOf(mission('one', [page('a')]), mission('two', [page('b')]))).toContainEqual(
      fault('missions[1]', 'The mission "two" cannot be reached.'),
    );
  });

  test('the ending of a mission that nothing wins, or after the failure of an approach with no check', () => {
    expect(inScenes(page('a', [way('go', 'lost', { failure: { next: 'won' } })]))).toEqual([
      fault('endings[0]', 'The ending "good" cannot be reached.'),
    ]);
  });
});

describe('N26: loops with no way out', () => {
  test('each scene in one is named, and not the scene that leads there', () => {
    const scenes = [
      page('a', [way('on', 'b'), way('off', 'won')]),
      page('b', [way('on', 'c')]),
      page('c', [way('on', 'd')]),
      page('d', [way('back', 'c')]),
    ];
    expect(inScenes(...scenes)).toEqual([
      fault('scenes[2]', 'The scene "c" is in a loop with no way out.'),
      fault('scenes[3]', 'The scene "d" is in a loop with no way out.'),
    ]);
  });

  test('a battle that leads to itself', () => {
    expect(faultsOf(fighting({ victory: { next: 'b' }, defeat: { next: 'b' } }))).toContainEqual(
      fault('battles[0]', 'The battle "b" is in a loop with no way out.'),
    );
  });

  test('missions that lead only to each other', () => {
    const round = (id: string, next: string) => mission(id, [page(`${id}!`)], { won: { next }, lost: { next } });
    expect(faultsOf(round('one', 'two'), round('two', 'one')).filter((each) => each.includes('loop'))).toEqual([
      fault('missions[0]', 'The mission "one" is in a loop'),
      fault('missions[1]', 'The mission "two" is in a loop'),
    ]);
  });
});

describe('N26: wrong ways and IDs', () => {
  const first = (more = {}, to = 'won') =>
    mission('one', [page('a', [way('go', to), way('off', 'won')])], { won: {}, ...more });
  test.each([
    [first({}, 'nowhere'), 'success.next', 'It leads to "nowhere", and there is no such scene'],
    [first({}, 'b'), 'success.next', 'It leads to "b", which is not one of this mission\'s scenes'],
    [first({ lost: { next: 'a' } }), 'lost.next', "A mission's end must lead to a mission or an ending."],
    [first({ start: 'good' }), 'start', 'A mission must start at one of its own scenes or battles.'],
    [first({ battles: [battle('a')] }), 'battles[0].id', 'The ID "a" is used twice.'],
    [first({ battles: [battle('lost')] }), 'battles[0].id', 'The ID "lost" is kept for a mission\'s end.'],
  ])('%#', (one, place, words) => {
    expect(faultsOf(one, mission('two', [page('b')]))).toContainEqual(fault(place, words));
  });

  test('two approaches of one scene, and two mechs', () => {
    expect(withWay(way('leave', 'won'))).toEqual([fault('approaches[1]', 'The ID "leave" is used twice')]);
    const pack = packWith(fighting());
    pack.operations[0]!.mechs[1]!.id = 'brute';
    expect(faultsIn(pack)).toEqual([fault('mechs[1]', 'The ID "brute" is used twice')]);
  });
});

describe('N26: unknown names', () => {
  const gift = { text: 'Oh.', effects: [{ kind: 'reserve', reserve: 'x' }] };
  const when = (condition: object) => way('go', 'won', { if: [condition] });
  test.each([
    ['check.triggers[1]', 'trigger', checked({ triggers: ['talk', 'x'] })],
    ['check.backgrounds[0]', 'background', checked({ backgrounds: ['x'] })],
    ['check.hindered[0]', 'background', checked({ hindered: ['x'] })],
    ['check.kit[0]', 'armor, weapon or gear', checked({ kit: ['x'] })],
    ['check.reserves[0]', 'reserve', checked({ reserves: ['x'] })],
    ['check.sparedBy[0]', 'reserve', checked({ sparedBy: ['x'] })],
    ['consequence.effects[0].reserve', 'reserve', checked({ consequence: gift })],
    ['worse.effects[0].reserve', 'reserve', checked({ worse: gift })],
    [
      'failure.effects[0].reserve',
      'reserve',
      checked({}, { failure: { effects: [{ kind: 'loseReserve', reserve: 'x' }] } }),
    ],
    ['spends', 'reserve', way('go', 'won', { spends: 'x' })],
    ['if[0].reserve', 'reserve', when({ kind: 'reserve', reserve: 'x' })],
    ['if[0].kit', 'armor, weapon or gear', when({ kind: 'kit', kit: 'x' })],
    ['if[0].background', 'background', when({ kind: 'background', background: 'x' })],
    ['if[0].mech', 'mech', when({ kind: 'maimed', mech: 'x', part: 'arm' })],
    ['if[0].battle', 'battle', when({ kind: 'battleWon', battle: 'x' })],
    ['if[0].mission', 'mission', when({ kind: 'missionWon', mission: 'x' })],
    ['next[0].if[0].mech', 'mech', way('go', [{ if: [{ kind: 'destroyed', mech: 'x' }], to: 'won' }, { to: 'lost' }])],
  ])('%s', (place, noun, approach) => {
    expect(withWay(approach)).toEqual([fault(place, `There is no ${noun} "x".`)]);
  });

  test.each([
    ['map', 'map', { map: 'x' }],
    ['enemies[1]', 'mech', { enemies: ['brute', 'x'] }],
    ['goal.mech', 'mech', { goal: { kind: 'destroy', mech: 'x' } }],
    ['reinforcement.mech', 'mech', { reinforcement: { mech: 'x', round: 2 } }],
    ['twists[0].map', 'map', { twists: [twist({ map: 'x' })] }],
    ['add[0]', 'mech', { twists: [twist({ add: ['x'] })] }],
    ['remove[0]', 'mech', { twists: [twist({ remove: ['x'] })] }],
    ['allies[0]', 'mech', { twists: [twist({ allies: ['x'] })] }],
    ['damage[0].mech', 'mech', { twists: [twist({ damage: [{ mech: 'x', part: 'core', amount: 1 }] })] }],
    ['text[0].if[0].kit', 'armor, weapon or gear', { text: [{ if: [{ kind: 'kit', kit: 'x' }], text: 'So.' }] }],
  ])('a battle’s %s', (place, noun, more) => {
    expect(faultsOf(fighting(more))).toEqual([fault(place, `There is no ${noun} "x".`)]);
  });

  test('a character', () => {
    expect(inScenes(page('a', undefined, { character: 'x' }))).toEqual([
      fault('character', 'There is no character "x".'),
    ]);
  });
});

test.each([[[]], [['One']], [['One', 'Two', 'Three', 'Four']]])(
  'N8: an extended challenge of the rounds %j',
  (rounds) => {
    expect(withWay(checked({ kind: 'extended', rounds }))).toEqual([
      fault('rounds', 'An extended challenge needs an odd number'),
    ]);
  },
);

describe('N19: battles', () => {
  const HOLD = { kind: 'hold', zone: 1 };

  test('an illegal mech is named once, and its battle is not tried', () => {
    const pack = packWith(fighting());
    pack.operations[0]!.mechs[0]!.build.head = 'x';
    expect(faultsIn(pack)).toEqual([expect.stringMatching(/^mechs\[0\]\.build: /)]);
  });

  test('a mech to destroy that is not there', () => {
    expect(faultsOf(fighting({ goal: { kind: 'destroy', mech: 'boss' } }))).toEqual([
      fault('goal.mech', 'The mech "boss" is not among this battle\'s enemies.'),
    ]);
  });

  test('one that cannot be fought plain, under a twist, or under two that can come together', () => {
    const zoned = (...twists: object[]) => faultsOf(fighting({ map: 'zoned', twists }));
    expect(faultsOf(fighting({ goal: HOLD }))).toEqual([fault('battles[0]', 'This battle cannot be fought.')]);
    expect(zoned(twist({ goal: HOLD, map: 'field' }))).toEqual([
      fault('twists[0]', 'This battle cannot be fought under this twist.'),
    ]);
    expect(zoned(twist({ goal: HOLD }), twist({ map: 'field' }))).toEqual([
      fault('twists[1]', 'This battle cannot be fought under this twist and twist 1.'),
    ]);
    expect(zoned(twist({ goal: HOLD }), twist({ map: 'field', if: [{ ...MARK, not: true }] }))).toEqual([]);
  });

  test('faults of every kind are named at once', () => {
    const scenes = [page('a', [way('go', 'b'), checked({ triggers: ['x'] })]), page('c', [])];
    expect(faultsOf(mission('one', scenes, { battles: [battle('b', { goal: HOLD })] }))).toEqual([
      expect.stringContaining('no trigger'),
      expect.stringContaining('dead end'),
      expect.stringContaining('cannot be reached'),
      expect.stringContaining('cannot be fought'),
    ]);
  });
});
