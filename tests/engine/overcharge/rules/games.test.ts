import { expect, test } from 'vitest';
import { prospectOf } from '../../../../src/engine/core/prospect';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { buildFaults } from '../../../../src/engine/overcharge/squad/legality';
import { buildOf, frozenOverchargePack, mapOf, OverchargeGame } from '../../../support/overchargeGame';
import { overchargeSamplePack } from '../../../support/overchargeSamplePack';
import { PLAYERS } from '../../../support/scriptedGame';
import { duel, sortie } from '../../../support/overchargeStage';

const use = (thing: number) => ({ type: 'interact', thing }) as const;

test.each([
  [{ hull: 1, processing: 2 }, []],
  [{ hull: 2, engineering: 2 }, ['tooManyPoints']],
  [{ processing: 3 }, ['statTooHigh']],
  [{ weapons: ['field-rifle', 'field-rifle'] }, ['noMounts']],
  [{ weapons: ['rivet-gun', 'rivet-gun', 'rivet-gun'] }, ['tooManyCopies']],
  [{ weapons: ['sidearm'], pilotWeapons: ['rivet-gun'] }, ['noWeapon', 'noWeapon']],
  [{ systems: ['lift-jets', 'lift-jets', 'brawler', 'blackout'] }, ['noSlots', 'systemTwice', 'noSystem']],
  [{ directive: 'lift-jets' }, ['noDirective']],
  [{ pilotWeapons: ['carbine', 'sidearm'] }, ['noHands']],
  [{ frame: 'tank', weapons: ['bow'] }, ['noFrame', 'noWeapon']],
])('O2 a Wren with %j has the faults %j', (more, codes) => {
  expect(buildFaults(frozenOverchargePack, buildOf({ frame: 'wren', ...more })).map(({ code }) => code)).toEqual(codes);
});

const MAP = mapOf(['11....22', '11....22', '11....22', '11....22']);
const numbers = (more = {}) => ({
  ...frozenOverchargePack.numbers,
  duel: { ...frozenOverchargePack.numbers.duel, rounds: 1, ...more },
});
const unbegun = (more = {}) =>
  new OverchargeGame({ ...frozenOverchargePack, numbers: numbers(more), maps: [MAP] }, undefined, { a: 0, p: 6 });
const squad = (size = 1) => [buildOf(), buildOf({ frame: `size-${size}` }), buildOf()];
const begin = (more = {}): any => ({
  type: 'beginDuel',
  players: PLAYERS,
  map: 'test',
  duels: 1,
  squads: [squad(), squad(2)],
  ...more,
});
const deployed = (game: OverchargeGame) => [1, 2, 3].map(() => game.do(game.options[0]!)).at(-1)!;

test('O1, O34 a game needs its map or battles and squads of the right size, and begins once', () => {
  const raid = (more = {}): any => ({ type: 'beginSortie', players: PLAYERS, squad: squad(), battles: null, ...more });
  const commands = [
    begin({ map: 'moon' }),
    begin({ squads: [squad(), squad().slice(1)] }),
    begin({ squads: [squad(), squad(9)] }),
    raid(),
    { type: 'endTurn' },
  ];
  expect(commands.map((command) => unbegun().refused(command))).toEqual([
    'O34 noMap',
    'O1 squadSize',
    'O2 noFrame',
    'O34 noBattles',
    'O34 noGame',
  ]);
  expect(unbegun().do(begin(), { opener: 1 }).refused(begin())).toBe('O34 begun');
  const sample = new OverchargeGame(overchargeSamplePack);
  expect(
    [raid({ squad: [buildOf()] }), raid({ battles: ['moon'] }), raid({ battles: ['hold'] })].map((each) =>
      sample.refused(each),
    ),
  ).toEqual(['O1 squadSize', 'O34 noBattles', null]);
  expect(sample.do(raid(), { choice: [4, 1] }).state.battles).toEqual(['escape', 'hold']);
});

test('O6, O34 a d6 says who opens and has the make-weight, the other side picks its end, and the ends face opposite ways', () => {
  const game = unbegun({ makeWeight: 1 }).do(begin(), { opener: 4 });
  expect([game.decision, game.battle.score, game.refused({ type: 'pass' })]).toEqual([
    { kind: 'end', side: 0 },
    [0, 1],
    'O4 notNow',
  ]);
  expect([game.do({ type: 'chooseEnd', end: 0 }).decision, game.refused({ type: 'pass' })]).toEqual([
    { kind: 'deploy', side: 1, units: [8, 6, 10] },
    'O4 notNow',
  ]);
  const refusals = [
    [39, 102],
    [6, 102, 103],
    [39, 38, 103],
    [39, 102, 0],
    [39, 102, 103],
  ].map((hexes) => game.refused({ type: 'deploy', hexes }));
  expect(refusals).toEqual(['O34 notEveryone', 'O6 notDeployment', 'O6 notDeployment', 'O6 notDeployment', null]);
  game.do(game.options[0]!).do(game.options[0]!);
  expect([game.unit('a').flipped, game.unit('p').flipped, game.decision.side]).toEqual([false, true, 1]);
});

test('O6 a mech that fits on no deployment hex begins on the nearest that it fits, and a map with no room is an obstacle', () => {
  const game = (terrain: string[]) =>
    new OverchargeGame({ ...frozenOverchargePack, maps: [mapOf(terrain)] })
      .do(begin({ squads: [squad(3), squad()] }), { opener: 1 })
      .do({ type: 'chooseEnd', end: 1 });
  expect(game(['1....222', '1.......', '1.......']).options.map((option: any) => option.hexes[0])).toContain(33);
  expect(prospectOf(overchargeRules, game(['111222'])).obstacle).toMatch(/no room/);
});

test('O34 a terminal scores 1 for its holder as each round ends, until it is taken from them', () => {
  const game = duel('a T . p').turn('a').do(use(0));
  expect([game.refused(use(0)), game.endRound().endRound().battle.score]).toEqual(['O34 held', [2, 0]]);
  expect(game.turn('p').walk('w').do(use(0)).endRound().battle.score).toEqual([2, 1]);
  expect(duel('a K p').turn('a').refused(use(0))).toBe('O34 notYours');
});

test('O34 a side with nobody who can take a turn loses at once, and if that is both the score decides', () => {
  const routed = duel('a T . p')
    .turn('a')
    .do(use(0))
    .endRound()
    .endRound()
    .endRound()
    .turn('a')
    .set('a', { heat: 9 })
    .take('endTurn');
  expect([routed.battle.score, routed.state.result]).toEqual([[3, 2], { winner: 1, cause: 'routed' }]);
  const both = duel('a . p')
    .turn('p')
    .do({ type: 'dismount', hex: 1 })
    .turn('a')
    .set('a', { heat: 9 })
    .take('endTurn', { damage: 3 });
  expect(both.state.result).toEqual({ winner: 1, cause: 'score' });
});

test('O34 after six rounds HP share breaks a tie, and after that it is a draw', () => {
  const resultOf = (game: OverchargeGame) => [1, 2, 3, 4, 5, 6].map(() => game.endRound()).at(-1)!.state.result;
  expect([resultOf(duel('a . p').set('p', { damage: 1 })), resultOf(duel('a . p'))]).toEqual([
    { winner: 0, cause: 'hpShare' },
    { winner: null, cause: 'draw' },
  ]);
});

test('O34 a match is two duels with the roles swapped and everything as new', () => {
  const game = deployed(unbegun({ makeWeight: 1 }).do(begin({ duels: 2 }), { opener: 1 }))
    .set('a', { damage: 5 })
    .endRound();
  expect([game.decision, game.hp('a')]).toEqual([{ kind: 'end', side: 0 }, 20]);
  expect(deployed(game).endRound().state.result).toEqual({ winner: 1, cause: 'hpShare' });
});

test('O34 either side may concede, and neither a Reaction nor a result is taken back', () => {
  const game = duel('a b p').do({ type: 'concede', side: 1 });
  expect([overchargeRules.result(game.state), game.decision]).toEqual([{ winner: 0, cause: 'conceded' }, null]);
  expect(['reaction', 'turn'].map((kind) => overchargeRules.sealsUndo({ kind } as any))).toEqual([true, false]);
  expect(
    ['duelEnded', 'battleEnded', 'matchEnded', 'died'].map((type) => overchargeRules.isResult({ type } as any)),
  ).toEqual([true, true, true, false]);
});

const ending = (game: OverchargeGame) =>
  game.state.battleResults.map(({ won, cause }) => `${won} ${cause}`).at(-1) ?? null;
const goal = (kind: any, count = 1) => ({ goal: { kind, count } });
const HURT = { damage: 12 };

test('O1 the GM fields mechs, drones and infantry, in their round and against squads that are large enough', () => {
  const game = sortie('a . p q s', { p: { kind: 'mech' }, q: { kind: 'infantry', round: 2 }, s: { pilots: 2 } });
  const kinds = () => game.state.units.slice(2).map(({ spec }) => spec.kind);
  expect([kinds(), game.endRound() && kinds()]).toEqual([
    ['mech', 'pilot'],
    ['mech', 'pilot', 'pilot'],
  ]);
});

test('O34 a goal to hold counts each terminal held as a round ends, and fails after eight rounds', () => {
  const game = () => sortie('a T . p', {}, goal('hold', 2)).set('a', HURT);
  const held = game().turn('a').do(use(0)).endRound();
  expect([ending(held), ending(held.endRound())]).toEqual([null, 'true goalMet']);
  const idle = game();
  expect(Array.from({ length: 8 }, () => ending(idle.endRound())).slice(-2)).toEqual([null, 'false roundLimit']);
});

test('O23, O34 a goal to sabotage counts the works wrecked, and cargo gives a repair', () => {
  const game = sortie('K a C p', {}, goal('sabotage')).set('a', HURT).turn('p');
  expect(game.refused(use(1))).toBe('O34 notYours');
  expect([game.turn('a').do(use(1)).unit('A').repairs, game.refused(use(1)), ending(game.do(use(0)))]).toEqual([
    4,
    'O23 noThing',
    'true goalMet',
  ]);
});

const CAPTIVE = { q: { kind: 'infantry', role: 'captive' } };

test('O22, O34 a captive lies Downed until got up, and is rescued by leaving', () => {
  const game = sortie('E q . a . . . p', CAPTIVE, goal('rescue')).set('a', HURT).endRound().endRound().endRound();
  game
    .turn('a')
    .do({ type: 'dismount', hex: 2 })
    .do({ type: 'helpUp', unit: game.id('q') })
    .turn('q');
  expect([game.refused({ type: 'leave' }), ending(game.walk('w').take('leave'))]).toEqual([
    'O34 noExit',
    'true goalMet',
  ]);
  expect(ending(sortie('E q a p', CAPTIVE, goal('rescue')).set('a', HURT).turn('p').fight('rivet-gun', 'q', 1))).toBe(
    'false goalLost',
  );
});

test('O34 a goal to escape counts the pilots who leave, and asks for no more than there are', () => {
  const game = sortie('a E b . p', {}, goal('escape', 3)).set('a', HURT).turn('a').walk('e').take('leave');
  expect([game.battle.goal, game.refused({ type: 'leave' }), ending(game.turn('b').walk('w').take('leave'))]).toEqual([
    { kind: 'escape', count: 2, progress: 1 },
    'O34 notOffered',
    'true goalMet',
  ]);
});

test('O34 a battle is won when no enemy is left or to come, and lost when the squad is out of the fight', () => {
  const cleared = (units = {}) =>
    ending(
      sortie('a . p q', { q: { kind: 'mech', role: 'parked' }, ...units })
        .set('a', HURT)
        .turn('a')
        .fight('field-rifle', 'p', 5),
    );
  expect([cleared(), cleared({ q: { round: 3 } })]).toEqual(['true cleared', null]);
  const game = sortie('a . . . p').turn('a').set('a', { heat: 9 }).take('endTurn');
  expect([ending(game), game.state.result]).toEqual(['false routed', { winner: 1, cause: 'battles' }]);
});

/** The first battle is won. `a` is worn, `b` is destroyed with its Rivet Gun, and `c` is as a test makes it. */
function repairing(c = {}, C = {}) {
  const game = sortie('a b c . p', { a: { engineering: 2, weapons: ['hound-missile', 'dart-pod'] } });
  const gear = game.unit('b').gear.map((each, slot) => ({ ...each, destroyed: slot === 0 }));
  game
    .set('a', { damage: 12, heat: 3, prone: true })
    .set('b', { status: 'destroyed', damage: 20, partner: null, gear });
  game
    .set('B', { status: 'present', partner: null, hex: 1, damage: 4, downed: { until: 9 } })
    .set('c', c)
    .set('C', C);
  return game.turn('a').fight('dart-pod', 'p', 1).fight('hound-missile', 'p', 4);
}

test('O32 between battles Heat and conditions clear, weapons reload and pilots heal, but damage and Limited uses stay', () => {
  const game = repairing();
  expect(game.unit('a')).toMatchObject({
    damage: 12,
    heat: 0,
    prone: false,
    gear: [{ unloaded: false }, { spent: 1 }],
  });
  expect([game.hp('B'), game.unit('B').downed, game.decision.kind, game.refused({ type: 'endTurn' })]).toEqual([
    4,
    null,
    'repairs',
    'O4 notNow',
  ]);
  expect(game.take('pass').decision).toEqual({ kind: 'deploy', side: 0, units: [0, 4, 3] });
});

test('O32 a repair restores 5 + the spending pilot’s Engineering, and may be shared', () => {
  const repaired = (by: number) => repairing().do({ type: 'repairHp', by, unit: 0 });
  expect([
    repaired(1).hp('a'),
    repaired(3).hp('a'),
    repaired(3).unit('B').repairs,
    repaired(1).do({ type: 'repairHp', by: 1, unit: 0 }).hp('a'),
  ]).toEqual([15, 13, 2, 20]);
});

test('O32 three repairs restore a destroyed mech without its lost weapons, and one restores a weapon', () => {
  const game = repairing();
  const gun = { type: 'repairGear', by: 1, unit: 2, slot: 0 } as const;
  const wrong = [
    gun,
    { type: 'rebuild', by: [3, 3], unit: 2 },
    { type: 'rebuild', by: [3, 3, 3], unit: 0 },
    { type: 'repairHp', by: 1, unit: 4 },
    { type: 'repairHp', by: 0, unit: 0 },
    { type: 'repairHp', by: 1, unit: 1 },
  ];
  expect(wrong.map((command: any) => game.refused(command))).toEqual(
    ['destroyed', 'wrongCount', 'notDestroyed', 'noNeed', 'noRepairs', 'noMech'].map((code) => `O32 ${code}`),
  );
  expect(game.options).toContainEqual({ type: 'rebuild', by: [3, 3, 3], unit: 2 });
  game.do({ type: 'rebuild', by: [3, 3, 5], unit: 2 });
  expect([game.hp('b'), game.unit('b').gear[0]!.destroyed, game.do(gun).unit('b').gear[0]!.destroyed]).toEqual([
    20,
    true,
    false,
  ]);
});

test('O32 a mech that melted down or was taken is past repair, and a dead pilot’s mech goes to a pilot without one', () => {
  for (const c of [{ status: 'lost' }, { side: 1 }])
    expect(repairing(c).refused({ type: 'rebuild', by: [1, 1, 1], unit: 4 })).toBe('O32 lost');
  expect(repairing({ partner: null }, { status: 'dead', partner: null }).take('pass').unit('c').partner).toBe(3);
});

test('O34 a sortie is completed with two of its three battles, and ends once that cannot be done', () => {
  const play = (wins: boolean[]) => {
    const game = sortie('a T . p');
    for (const win of wins) {
      if (game.decision.kind === 'deploy') game.do(game.options[0]!).set('a', { hex: 0 });
      if (win) game.turn('a').do(use(0));
      for (const played = game.state.battleResults.length; game.state.battleResults.length === played;) game.endRound();
    }
    return game.state.result?.winner;
  };
  expect([play([true, false, true]), play([true, true]), play([false, false])]).toEqual([0, undefined, 1]);
});
