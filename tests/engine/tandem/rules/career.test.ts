import { expect, test } from 'vitest';
import { planAfterMission } from '../../../../src/engine/tandem/crew/refit';
import { declarersOf } from '../../../../src/engine/tandem/turn/order';
import { FAILED, hit, PASSED, planOf, PLAYERS, TandemGame } from '../../../support/tandemGame';
import { mission } from '../../../support/tandemStage';

const TIES = { ties: [2, 1] };
const FRAIL = { metal: 1 };
const ending = (game: TandemGame) => game.state.battleResults.at(-1) ?? null;
const goal = (kind: string, count?: number, more = {}): any => ({ battle: { goal: { kind, count }, ...more } });
const slay = (game: TandemGame, name = 'x') => game.turn('a', 'pilot').attack(name, 'beam-sword', FAILED);
const leave = (game: TandemGame, name: string, steps: string) =>
  game.turn(name, 'pilot').move(steps).do({ type: 'leave' });

test('T30 a career musters two or three crews at level 0, and then chooses Orders', () => {
  const game = new TandemGame(mission('a x').pack);
  const begin = (dealt: any): any => ({ type: 'beginCareer', players: PLAYERS, crews: 3, dealt });
  const stats = { stat: new Array(36).fill(3) };
  const crews = [1, 2, 3].map(() => ({ ...planOf(), orders: [] }));
  expect(game.refused(begin(crews.slice(1)))).toBe('T30 crewCount');
  expect(new TandemGame(game.pack).do(begin(crews), { ...stats, ...TIES }).decision.kind).toBe('deploy');
  expect([game.do(begin(null), stats).do(game.options[0]!).decision, game.state.crews.length]).toEqual([
    { kind: 'loadout', side: 0 },
    3,
  ]);
});

test('T25 an ordinary enemy is one character who uses every weapon with one stat, and an elite has a crew', () => {
  const game = mission('a . x y z', {
    x: { weapons: ['precision-laser'], prowess: 13 },
    y: { rank: 'elite' },
    z: { rank: 'structure' },
  });
  expect(declarersOf(game.state, 1)).toEqual([
    { unit: 1, seat: 'pilot' },
    { unit: 2, seat: 'operator' },
    { unit: 2, seat: 'pilot' },
  ]);
  expect(game.turn('x', 'pilot').attack('a', 'precision-laser', FAILED).told('attackRolled')[0]!.check.stat).toBe(13);
});

test('T25 forces arrive in their round, beside their square if it is taken, and some only against more crews', () => {
  const game = mission('a . x y z', { y: { round: 2 }, z: { crews: 2 } });
  expect(game.state.units).toHaveLength(2);
  expect(
    game
      .turn('x', 'pilot')
      .move('e')
      .endRound()
      .state.units.map(({ square }) => square),
  ).toEqual([0, 3, 2]);
});

test('T25 a battle is won when no enemy remains or is to come', () => {
  const game = slay(mission('y a x', { x: FRAIL, y: { ...FRAIL, round: 2 } }));
  expect(ending(game)).toBeNull();
  expect(ending(slay(game.endRound(), 'y'))).toEqual({ won: true, cause: 'cleared' });
});

test('T25 with the goal met the mechs leave by the exits, and with it unmet that gives it up', () => {
  const game = () => mission('E a x . y', { x: { ...FRAIL, role: 'target' } });
  expect(ending(slay(game()).move('w').do({ type: 'leave' }))).toEqual({ won: true, cause: 'withdrew' });
  expect(ending(leave(game(), 'a', 'w'))).toEqual({ won: false, cause: 'withdrew' });
});

test('T25 only a crew’s Pilot leaves, from an exit, on their feet', () => {
  const game = () => mission('E a x').set('a', { square: 0 });
  const refusal = (each: TandemGame, name = 'a', seat: any = 'pilot') =>
    each.turn(name, seat).refused({ type: 'leave' });
  expect([refusal(mission('E a x')), refusal(game(), 'a', 'operator'), refusal(game(), 'x')]).toEqual([
    'T25 noExit',
    'T7 notPilot',
    'T25 noLeaving',
  ]);
  const states = [{ prone: true }, { held: { by: null } }, { jumping: 'boost-jump' }];
  expect(states.map((change) => refusal(game().set('a', change)))).toEqual(['T12 prone', 'T16 held', 'T29 inTheAir']);
});

test('T25 at the round limit, ten by default, an unmet goal is given up', () => {
  expect(mission('a . x').battle.rounds).toBe(10);
  expect(
    ending(
      mission('a . x', {}, { battle: { rounds: 2 } })
        .endRound()
        .endRound(),
    ),
  ).toEqual({ won: false, cause: 'roundLimit' });
});

test('T25 losing every mech fails the mission, whatever was met and whatever battles were left', () => {
  const game = slay(mission('y a x', { x: { ...FRAIL, role: 'target' } }, { battles: 2 }).set('a', { damage: 9 }));
  game.turn('y', 'pilot').attack('a', 'light-machine-gun', FAILED);
  expect([ending(game), game.state.missionResults, game.state.level, game.decision.kind]).toEqual([
    { won: false, cause: 'wipedOut' },
    [false],
    0,
    'refit',
  ]);
});

test('T25 a goal to Scan needs every target Scanned, and is lost with a target that was not', () => {
  const game = () => mission('a x y z', { x: { ...FRAIL, role: 'target' }, y: { role: 'target' } }, goal('scan'));
  expect(ending(slay(game()))).toEqual({ won: false, cause: 'goalLost' });
  const scanned = slay(game().turn('a', 'operator').do({ type: 'scan', unit: 1 }, PASSED));
  expect(scanned.battle.goal).toEqual({ kind: 'scan', count: 2, progress: 1, met: false });
  expect(scanned.turn('a', 'operator').do({ type: 'scan', unit: 2 }, PASSED).battle.goal!.met).toBe(true);
});

test('T19, T25 a goal to recover counts the crates that crews reach, which may hold Orders', () => {
  const crates = [
    { column: 1, row: 0, order: 'airstrike' },
    { column: 2, row: 0 },
    { column: 4, row: 0 },
  ];
  const game = mission('a . . . . x', {}, goal('recover', 2, { crates }))
    .turn('x', 'pilot', 'swift')
    .move('w')
    .turn('a', 'pilot')
    .move('e e');
  expect([game.battle.goal!.met, game.unit('a').orders, game.battle.ground.crates.length]).toEqual([
    true,
    ['airstrike'],
    1,
  ]);
});

test('T25 a goal to hold counts the rounds that end with the crews alone at the beacon', () => {
  expect(mission('a B x', {}, goal('hold', 2)).endRound().battle.goal!.progress).toBe(0);
  expect(
    ending(
      mission('a B . x', {}, goal('hold', 2, { rounds: 2 }))
        .endRound()
        .endRound(),
    ),
  ).toEqual({ won: true, cause: 'roundLimit' });
});

test('T25 a goal to protect counts rounds, and is lost with the ally', () => {
  const game = () => mission('a . x y', { y: { ...FRAIL, role: 'ally', rank: 'structure' } }, goal('protect', 2));
  expect(game().endRound().endRound().battle.goal!.met).toBe(true);
  expect(ending(game().turn('x', 'pilot').attack('y', 'light-machine-gun', FAILED))).toEqual({
    won: false,
    cause: 'goalLost',
  });
});

test('T25 a goal to escape counts the mechs that leave, and asks for no more than there are', () => {
  const game = leave(mission('a E b . x', {}, goal('escape', 3)), 'a', 'e');
  expect([game.battle.goal!.count, ending(game), ending(leave(game, 'b', 'w'))]).toEqual([
    2,
    null,
    { won: true, cause: 'withdrew' },
  ]);
});

const between = (a = {}, setting = {}) =>
  slay(
    mission('b a x', { x: FRAIL, a: { orders: ['turret'] } }, { battles: 3, ...setting }).set('a', {
      damage: 6,
      heatSpent: 5,
      prone: true,
      ...a,
    }),
  );

test('T25 Metal, Heat and Orders carry between battles, and conditions and drones do not', () => {
  const game = between({ drone: 'repair-drone' }).do({ type: 'pass' }, TIES);
  expect([game.metal('a'), game.heat('a'), game.battle.number, game.battle.ground.wrecks]).toEqual([4, 3, 1, []]);
  expect(game.unit('a')).toMatchObject({ orders: ['turret'], prone: false, drone: null, status: 'waiting' });
});

test('T26 Quick Repairs give 1d6 of both on a success, once a mission', () => {
  const game = between();
  expect([game.options, game.refused({ type: 'quickRepairs', unit: 1 }), game.refused({ type: 'aim' })]).toEqual([
    [{ type: 'quickRepairs', unit: 0 }, { type: 'pass' }],
    'T26 noRepairs',
    'T5 notNow',
  ]);
  game.do({ type: 'quickRepairs', unit: 0 }, { check: 10, repair: [2, 6], ...TIES });
  expect([game.metal('a'), game.heat('a')]).toEqual([6, 8]);
  game
    .do(game.options[0]!)
    .set('a', { square: 1 })
    .turn('a', 'pilot')
    .attack('x', 'beam-sword', { ...FAILED, ...TIES });
  expect(game.decision.kind).toBe('deploy');
});

test('T26 a failure gives one of the two, and is no choice if only one is needed', () => {
  const game = between().do({ type: 'quickRepairs', unit: 0 }, FAILED);
  expect([game.decision.kind, game.refused({ type: 'pass' })]).toEqual(['repairChoice', 'T5 notNow']);
  expect([
    game.do({ type: 'chooseRepair', restore: 'metal' }, { repair: 3, ...TIES }).metal('a'),
    game.heat('a'),
  ]).toEqual([7, 3]);
  expect(
    between({ damage: 0 })
      .do({ type: 'quickRepairs', unit: 0 }, { ...FAILED, repair: 1, ...TIES })
      .heat('a'),
  ).toBe(4);
});

test('T25, T29 a mech lost in one battle misses the next, where a spare lands in the deployment squares', () => {
  const game = mission('b a x', { x: FRAIL }, { battles: 2, level: 1 }).set('b', { status: 'destroyed' });
  game.turn('a', 'pilot').attack('x', 'beam-sword', { ...FAILED, ...TIES });
  expect(game.decision).toEqual({ kind: 'deploy', side: 0, units: [0] });
  game.do({ type: 'deploy', squares: [64] }).turn('b', 'operator');
  expect([0, 65].map((square) => game.refused({ type: 'callSpare', chassis: 'bear', square }))).toEqual([
    'T29 noRoom',
    null,
  ]);
});

/** The mission is won. `a` survived and salvaged a Light Machine Gun, and `b` was lost. */
function refitting(setting = {}) {
  const game = mission(
    'x a y b',
    { a: { additions: ['thrusters'] }, b: { additions: ['firebomb'] }, x: FRAIL, y: FRAIL },
    { ...setting, pack: { templates: [], ...(setting as any).pack } },
  );
  slay(game.set('b', { damage: 9 })).move('w', {}, { choice: 1 });
  game
    .turn('y', 'pilot')
    .attack('b', 'light-machine-gun', FAILED)
    .turn('a', 'operator')
    .attack('y', 'plasma-cannon', hit(1));
  return game;
}
const refit = (game: TandemGame, a = {}, b = {}): any => ({
  type: 'refit',
  crews: game.state.crews.map((crew, index) => ({ ...planAfterMission(crew), ...[a, b][index] })),
});
const KEPT = ['thrusters', 'light-machine-gun'];

test('T26, T27 a mission won gives a level, salvage stays, a lost mech comes back bare, and all are made whole', () => {
  const game = refitting().set('a', { damage: 3 });
  expect([game.state.level, refit(game).crews.map(({ additions }: any) => additions)]).toEqual([1, [KEPT, []]]);
  game.do(refit(game, { additions: [...KEPT, 'extra-plating'] }, { chassis: 'bear' }));
  expect([game.metal('a'), game.metal('b'), game.state.mission, game.decision.kind]).toEqual([13, 12, 1, 'loadout']);
});

test.each([
  [{ additions: [...KEPT, 'warhammer', 'firebomb'] }, {}, 'T27 tooManyGains'],
  [{}, { additions: ['warhammer'] }, 'T27 tooManyGains'],
  [{ additions: ['thrusters', 'warhammer'] }, { additions: ['light-machine-gun'] }, null],
  [{ chassis: 'bear' }, {}, 'T27 notLost'],
  [{ custom: 'boost-jump' }, {}, 'T29 noCustom'],
])('T27 the refit of the survivor as %j and of the replacement as %j gives %s', (a, b, refusal) => {
  const game = refitting();
  expect(game.refused(refit(game, a, b))).toBe(refusal);
});

test('T11, T27 what is taken off goes to the stores, and a refit lists every crew', () => {
  const game = refitting();
  expect([game.refused({ type: 'refit', crews: [] }), game.options.filter((option) => game.refused(option))]).toEqual([
    'T27 crewCount',
    [],
  ]);
  expect(game.do(refit(game, { additions: ['warhammer'] })).state.stores).toEqual(KEPT);
});

test('T29 a Gearhead chooses a custom module at level 4, and keeps it', () => {
  const won = (a: any) =>
    mission('a x', { x: FRAIL, a }, { level: 3 })
      .turn('a', 'pilot')
      .attack('x', 'beam-sword', { ...FAILED, misfire: 2 });
  const [fresh, chosen] = [won({}), won({ custom: 'boost-jump' })];
  expect(fresh.options.filter((option: any) => option.crews[0].custom)).toHaveLength(3);
  expect(chosen.refused(refit(chosen, { custom: 'emergency-repair' }))).toBe('T29 customChosen');
});

test.each([
  [[true, false], 0],
  [[false, false], 1],
])('T30 a career of the missions %j is won by side %i', (missions, winner) => {
  const game = mission('E a x', { x: FRAIL }, { battle: { rounds: 1 } });
  if (missions[0]) slay(game);
  else game.endRound();
  game.do(game.options[0]!).do(game.options[0]!, TIES).do(game.options[0]!).endRound();
  expect([game.state.missionResults, game.state.result]).toEqual([missions, { winner, cause: 'missions' }]);
});
