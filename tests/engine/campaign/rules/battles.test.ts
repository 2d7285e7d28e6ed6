import { expect, test } from 'vitest';
import { scoutedBattles, tableFor } from '../../../../src/engine/campaign/battle/plan';
import { battleOutcome } from '../../../../src/engine/ironsprue/battle/outcome';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { anyOf, seededDice } from '../../../../src/engine/core/dice';
import { battle, briefed, mission, page, PLAN, playing, way, withGm } from '../../../support/campaignGame';
import { CAMPAIGN_PACK as PACK } from '../../../support/campaignPack';
import { openMap } from '../../../support/pack';

const company = (game: ReturnType<typeof withGm>) => game.state.fight.setup.sides[0];
const wear = (damage: object, more = {}) => ({ damage, criticals: [], loadUses: {}, ...more });
const WRECK = { fate: 'destroyed' as const, wear: wear({ core: 20 }) };
const [FIELD, SLAG, ZONED] = PACK.table.maps;
const mark = (name: string) => ({ kind: 'mark', mark: name });

test('N12, N15, N17: a mech takes the field tuned, and carries its damage, loads and spent core power on', () => {
  const game = withGm().muster().fight();
  expect(company(game).mechs[0]).toMatchObject({
    pilotName: 'Ash',
    tuning: { eDef: 2, sensors: 1 },
    uses: { corePower: 1 },
  });
  const worn = wear({ core: 4, head: 5 }, { criticals: ['legs'], loadUses: { rightHand: 1 } });
  game
    .win([{ wear: worn, spent: { corePower: 1 } }])
    .muster()
    .fight();
  expect(company(game).mechs[0].wear).toEqual(worn);
  expect(company(game).mechs.map(({ uses }: any) => uses.corePower)).toEqual([0, 1, 1]);
  expect([game.state.fight.number, game.state.battles]).toEqual([2, [{ id: null, title: 'The ford', won: true }]]);
});

test('N14, N15: a destroyed mech harms its pilot and stays out, as does a pilot who is Down and Out', () => {
  const game = withGm()
    .muster()
    .fight()
    .win([WRECK, { ...WRECK, fate: 'meltdown' }]);
  expect(game.hps()).toEqual([4, 2, 6]);
  expect(game.muster().fight().state.fight.pilots).toEqual([2]);
  expect(game.win().with(2, { status: 'down', hp: 0 }).refused({ type: 'callBattle', plan: PLAN })).toBe('N19 noMech');
});

test('N19: a battle with no mech to field fails, and a withdrawal is a defeat', () => {
  const twoBattles = () =>
    playing([], {
      start: 'first',
      battles: [battle('first', { victory: { next: 'second' } }), battle('second')],
    }).fight();
  const wrecked = twoBattles().win([WRECK, WRECK, WRECK]);
  expect([wrecked.told('battleSettled'), wrecked.state.ending.id]).toEqual([
    [{ type: 'battleSettled', won: false, why: 'noMech' }],
    'bad',
  ]);
  const game = twoBattles();
  expect(game.do(game.options[0]).state.ending.id).toBe('bad');
});

test('N19: a battle whose goal the damaged mechs could not get to fails, and does not stall', () => {
  const goal = { kind: 'reach', exit: { from: [0, 0], to: [31, 0] }, mechs: 3 };
  const afterOne = (own: object[]) =>
    playing([], {
      start: 'first',
      battles: [battle('first', { victory: { next: 'run' } }), battle('run', { goal, rounds: 4 })],
    })
      .fight()
      .win(own);
  expect(afterOne([]).state.plan.id).toBe('run');
  const lame = afterOne([{ wear: wear({ legs: 999 }) }]);
  expect([lame.told('battleSettled'), lame.state.ending.id]).toEqual([
    [{ type: 'battleSettled', won: false, why: 'outOfReach' }],
    'bad',
  ]);
});

test('N19: battles that forfeit into each other lose the mission, and do not hang', () => {
  const battles = [battle('first', { victory: { next: 'second' } }), battle('second', { defeat: { next: 'second' } })];
  const game = playing([], { start: 'first', battles }).fight().win([WRECK, WRECK, WRECK]);
  expect([game.told('stalled').length, game.state.ending.id]).toEqual([1, 'bad']);
});

test('N19: the outcome of another battle is refused, and so is a battle that the table would not take', () => {
  const game = withGm();
  expect(game.refused({ type: 'callBattle', plan: { ...PLAN, goal: { kind: 'hold', zone: 0 } } })).not.toBeNull();
  expect(game.muster().refused({ type: 'callBattle', plan: PLAN })).toBe('N19 oneBattle');
  const { outcome } = game.fight().options[0];
  expect(game.refused({ type: 'endBattle', outcome: { ...outcome, mechs: [[], outcome.mechs[1]] } })).toBe(
    'N19 otherBattle',
  );
});

test('N19: the table plays the set-up, and the story takes back what it left', () => {
  const game = withGm()
    .grant('coreBattery', 'bombardment', 'reinforcements', 'deployableShield')
    .muster({ rounds: 3 })
    .fight();
  const { setup, map } = game.state.fight;
  const table = { pack: tableFor(PACK, map), state: ironsprueRules.empty(), dice: seededDice('battle'), events: [] };
  ironsprueRules.perform(table, { type: 'beginBattle', setup, map: map.id });
  for (let decision; (decision = ironsprueRules.pending(table));)
    ironsprueRules.perform(table, anyOf(ironsprueRules.options(table, decision), table.dice));
  const outcome = battleOutcome(table.state)!;
  const story = { pack: game.pack, state: structuredClone(game.state), dice: seededDice('story'), events: [] };
  game.rules.perform(story, { type: 'endBattle', outcome });
  expect(story.state.pilots.map((pilot: any) => pilot.wear)).toEqual(outcome.mechs[0].map((mech) => mech.wear));
  expect(story.state.battles[0].won).toBe(outcome.result === 'won');
});

test('N23, N24: each reserve reaches the table on the mech that it was settled on', () => {
  const game = withGm().grant(
    'ammo',
    'smartAmmo',
    'coreBattery',
    'deployableShield',
    'redundantRepair',
    'boostedServos',
    'jumpJets',
    'accuracyBonus',
  );
  for (const key of [2, 3, 4, 5, 6]) game.do({ type: 'assignReserve', key, assignment: { pilot: 2 } });
  game.do({ type: 'assignReserve', key: 7, assignment: { pilot: 2, attack: 'charge' } });
  game.grant('bombardment', 'orbitalDrop', 'advisor', 'environmentalShielding').muster({ map: SLAG }).fight();
  expect(company(game)).toMatchObject({
    bombardments: 1,
    orbitalDrop: true,
    advisor: true,
    slagShielded: true,
    mechs: [
      { ammo: { rightHand: 2 }, smartAmmo: [], jumpJets: false },
      { smartAmmo: ['rightHand', 'leftHand'] },
      {
        uses: { corePower: 2, shield: 1, redundantRepair: 1 },
        boostedServos: true,
        jumpJets: true,
        accuracyBonus: ['charge'],
      },
    ],
  });
});

test('N23, N24: what is for one use is gone once it is used, and kept if it is not', () => {
  const game = withGm().grant(
    'deployableShield',
    'redundantRepair',
    'bombardment',
    'reinforcements',
    'orbitalDrop',
    'ambush',
    'advisor',
  );
  expect(game.muster().fight().win().held()).toEqual([
    'deployableShield',
    'redundantRepair',
    'bombardment',
    'reinforcements',
    'ambush',
    'advisor',
  ]);
  expect(company(game.muster().fight()).orbitalDrop).toBe(false);
  game.win([{ spent: { shield: 1 } }, { spent: { redundantRepair: 1 } }], { bombardments: 1, reinforced: true });
  expect(game.held()).toEqual(['ambush', 'advisor']);
});

test.each([
  [1, 'light'],
  [2, 'medium'],
  [3, 'heavy'],
] as const)('N24: Reinforcements of tier %i bring a %s kit', (tier, chassis) => {
  const game = withGm()
    .grant('reinforcements')
    .apply([{ kind: 'reserve', reserve: 'reinforcements', tier }]);
  expect(company(game.muster().fight()).reinforcement.build.chassis).toBe(chassis);
});

test('N24: Environmental Shielding goes to the first hazard that it meets', () => {
  const spare = { type: 'spare', reserve: 0 };
  const dry = withGm().grant('environmentalShielding').muster().fight();
  expect([company(dry).slagShielded, dry.win().call().refused(spare)]).toEqual([false, null]);
  const game = withGm().grant('environmentalShielding').muster({ map: SLAG }).fight().win();
  expect(company(game.muster({ map: SLAG }).fight()).slagShielded).toBe(true);
  expect(game.win().call().refused(spare)).toBe('N22 unfitReserve');
});

test('N24: an Ambush chooses a map that passes H1 and leaves the goal in reach, and the end', () => {
  const goal = { kind: 'reach', mechs: 1, exit: { from: [2, 0], to: [5, 1] } };
  const ambush = (map: unknown, end = 'top') => ({ type: 'beginBattle', bot: null, ambush: { map, end } });
  expect(withGm().muster().refused(ambush(FIELD))).toBe('N24 noAmbush');
  const lopsided = openMap('own');
  lopsided.terrain[5] = `H${'.'.repeat(31)}`;
  const game = withGm()
    .grant('ambush')
    .muster({ goal, deployment: { from: [0, 15], to: [9, 19] } });
  expect(game.refused(ambush(lopsided))).toBe('N24 badMap');
  game.do(ambush(openMap('own')));
  expect([game.state.fight.map.id, game.state.fight.setup.end, company(game).deployment, game.held()]).toEqual([
    'own',
    'top',
    undefined,
    [],
  ]);
  expect(game.state.fight.setup.goal.exit).toEqual({ from: [26, 18], to: [29, 19] });
  const holding = withGm()
    .grant('ambush')
    .muster({ map: ZONED, goal: { kind: 'hold', zone: 1 } });
  expect(holding.options.flatMap((option: any) => option.ambush?.map.id ?? [])).toEqual(['zoned', 'zoned']);
});

test('N24: only Scouting shows the enemy at Preparation', () => {
  const prepared = (effects: object[]) =>
    briefed([mission('one', [], { start: 'ford', battles: [battle('ford')], effects })]).goOn();
  expect(scoutedBattles(prepared([]))).toEqual([]);
  expect(scoutedBattles(prepared([{ kind: 'reserve', reserve: 'scouting' }]))).toMatchObject([
    { enemy: { mechs: [{ id: 'brute' }] } },
  ]);
});

test('N26: what happens in scenes changes the battle’s map, enemy, deployment and goal', () => {
  const area = { from: [0, 10], to: [9, 12] };
  const twists = [
    {
      if: [mark('loud')],
      text: 'They heard {pilot}.',
      add: ['brute', 'boss'],
      goal: { kind: 'destroy', mech: 'boss' },
      reinforcement: { mech: 'brute', round: 3 },
    },
    {
      if: [mark('loud')],
      text: 'You are early.',
      map: 'zoned',
      rounds: 5,
      deployment: area,
      allies: ['brute'],
      damage: [{ mech: 'boss', part: 'core', amount: 99 }],
    },
    { if: [mark('quiet')], text: 'One sleeps.', remove: ['brute'] },
  ];
  const at = (name: string) =>
    playing([page('road', [way('go', 'ford', { success: { next: 'ford', effects: [mark(name)] } })])], {
      battles: [battle('ford', { twists })],
    }).take('go');
  expect(at('quiet').state.plan).toMatchObject({
    twists: ['One sleeps.'],
    rounds: 7,
    enemy: { mechs: [{ id: 'brute' }] },
  });
  const game = at('loud');
  expect(game.state.plan.twists).toEqual(['They heard Ash.', 'You are early.']);
  const { map, setup } = game.fight().state.fight;
  expect([map.id, setup.rounds, setup.goal, setup.sides[0].deployment, setup.sides[0].mechs.length]).toEqual([
    'zoned',
    5,
    { kind: 'destroy', mech: 2 },
    area,
    4,
  ]);
  expect(setup.sides[1].mechs.map(({ build }: any) => build.name)).toEqual(['Brute 1', 'Brute 2', 'Boss']);
  expect([setup.sides[1].mechs[2].wear.damage, setup.sides[1].reinforcement.round]).toEqual([{ core: 19 }, 3]);
});

test('N26: what breaks in battle changes the story', () => {
  const when = (text: string, condition: object) => ({ if: [condition], text });
  const text = [
    when('{mech} limps.', { kind: 'broken', part: 'legs' }),
    when('{pilot} has lost an arm.', { kind: 'broken', part: 'arm' }),
    when('{pilot} walks.', { kind: 'mechsLost' }),
    when('Two walk.', { kind: 'mechsLost', least: 2 }),
    when('The boss is down.', { kind: 'destroyed', mech: 'boss' }),
    when('The brute is down.', { kind: 'destroyed', mech: 'brute' }),
    when('The brute is blind.', { kind: 'maimed', mech: 'brute', part: 'head' }),
    when('You won.', { kind: 'battleWon', battle: 'ford' }),
  ];
  const battles = [battle('ford', { text, enemies: ['brute', 'boss'], victory: { next: 'after' } })];
  const game = playing([page('after', undefined, { text })], { start: 'ford', battles });
  expect(game.state.plan.text).toEqual([]);
  game.fight().win([{}, { wear: wear({ legs: 10, leftArm: 7 }) }, WRECK], {}, {}, [{ wear: wear({ head: 5 }) }, WRECK]);
  expect(game.state.scene.text).toEqual([
    'X limps.',
    'Cor walks.',
    'The boss is down.',
    'The brute is blind.',
    'You won.',
  ]);
});
