import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { loadoutCost, orderPoints } from '../../../../src/engine/tandem/crew/legality';
import { crewsRefusal } from '../../../../src/engine/tandem/crew/muster';
import { commandSchema } from '../../../../src/engine/tandem/model/commands';
import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import { duelMaps } from '../../../../src/engine/tandem/pack/playableMaps';
import { botAnswer } from '../../../../src/games/tandem/bots/bots';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { FAILED } from '../../../support/tandemGame';
import { duel, mission } from '../../../support/tandemStage';
import { careerOf, duelOn, wholeGame } from './watch';

const MAPS = duelMaps(standardPack).map(({ id }) => id);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const duelFor = (seed: number) => duelOn(MAPS[seed % MAPS.length]!, seed % 5);

/** Positions that random play seldom comes to. */
function rarities() {
  const troubled = (change: object) => duel('a . . . . x').set('a', change).turn('a', 'pilot');
  const repairs = () =>
    mission('a x . . . .', { x: { metal: 1 } }, { battles: 2 })
      .set('a', { damage: 1, heatSpent: 1 })
      .turn('a', 'pilot')
      .attack('x', 'beam-sword', FAILED);
  return [
    troubled({ prone: true }),
    troubled({ held: { by: null } }),
    troubled({ harpoons: [{ system: 'beam-sword', turns: 2 }] }),
    troubled({ carrying: 'movable-cover' }),
    duel('a . . . . x', {}, { level: 3 }).set('a', { heatSpent: 8 }).turn('a', 'pilot'),
    duel('a . . . . x', { a: { chassis: 'chameleon' } })
      .set('a', { camouflaged: true })
      .turn('a', 'pilot'),
    duel('a x . . . .', { a: { additions: ['self-destruct'] } }).turn('a', 'pilot'),
    duel('a x . . . .', { a: { additions: ['firebomb'] } }).turn('a', 'operator'),
    mission('a E . . . x').turn('a', 'pilot').move('e'),
    repairs(),
    repairs().do({ type: 'quickRepairs', unit: 0 }, FAILED),
  ];
}

test('random gives every kind of command, and all are legal and well formed', () => {
  const played = [
    ...seeds(60).map((seed) => wholeGame(standardPack, duelOn(MAPS[seed % 3]!, 4), ['random', 'random'], `${seed}`)),
    ...seeds(3).map((seed) => wholeGame(standardPack, careerOf(3), ['random', 'random'], `${seed}`)),
  ].flatMap((game) => game.commands);
  const staged = rarities().flatMap((game) => {
    const commands = seeds(60).map((seed) => botAnswer('random', game, game.decision, seededDice(`${seed}`)));
    expect(commands.filter((command) => game.refused(command))).toEqual([]);
    return commands;
  });
  const given = new Set<string>([...played, ...staged].map((command) => commandSchema.parse(command).type));
  const all = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(all.filter((type) => !given.has(type))).toEqual(['beginDuel', 'beginCareer', 'concede']);
});

test('veteran beats random from either seat, at every level and on every map', () => {
  const wins = seeds(30).filter((seed) => {
    const bots = seed % 2 === 0 ? (['veteran', 'random'] as const) : (['random', 'veteran'] as const);
    return wholeGame(standardPack, duelFor(seed), [...bots], `${seed}`).state.result!.winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(27);
});

test.each([2, 3])(
  'veteran plays both sides of a career of %i crews to its end',
  (crews) => {
    const { state, commands } = wholeGame(standardPack, careerOf(crews), ['veteran', 'veteran'], 'career');
    expect(state.missionResults).toHaveLength(standardPack.missions.length);
    expect(commands.map(({ type }) => type)).toEqual(expect.arrayContaining(['scan', 'refit', 'quickRepairs']));
  },
  60_000,
);

/** Every item has another ID and name. Drawings are the one other thing that an ID is written for. */
function renamed(pack: Pack): Pack {
  const lists = ['chassis', 'weapons', 'modules', 'orders', 'enemies', 'templates'] as const;
  const ids = lists.flatMap((list) => pack[list].map(({ id }) => id));
  const isKept = (key: string) => ['effect', 'trait', 'kind', 'role'].includes(key);
  return JSON.parse(JSON.stringify(pack), (key, value) =>
    key === 'name' ? 'Thing' : ids.includes(value) && !isKept(key) ? `item-${999 - ids.indexOf(value)}` : value,
  );
}

test.each([
  ['a duel at level 0', duelFor(0)],
  ['a duel at level 4', duelFor(4)],
  ['a career', careerOf(2)],
])(
  'the bots know no item by name: %s goes the same under other IDs',
  (_, begin) => {
    const story = (pack: Pack) =>
      wholeGame(pack, begin, ['veteran', 'veteran'], 'names').events.map((event: any) => [
        event.type,
        event.unit,
        event.amount,
        event.route,
      ]);
    expect(story(renamed(standardPack))).toEqual(story(standardPack));
  },
  60_000,
);

test('veteran plays a pack with no Orders, modules or templates, and machines that cannot move', () => {
  const chassis = standardPack.chassis.map((each, index) => ({ ...each, move: 3 * index, slots: index }));
  const pack = { ...standardPack, chassis, orders: [], modules: [], templates: [] };
  for (const seed of seeds(5))
    expect(wholeGame(pack, duelFor(seed), ['veteran', 'veteran'], `${seed}`).state.phase).toBe('over');
});

test.each([0, 1, 2, 3, 4])('crews dealt for level %i are legal, fully fitted, and named apart', (level) => {
  const crews = dealCrews(standardPack, level, 6, seededDice(`${level}`));
  expect(crewsRefusal(standardPack, crews, 6, level)).toBeNull();
  for (const { additions, orders, custom } of crews)
    expect([additions.length, loadoutCost(standardPack, orders), custom !== null]).toEqual([
      level,
      orderPoints(standardPack, level),
      level === 4,
    ]);
  const names = crews.flatMap(({ pilot, operator }) => `${pilot.name} ${operator.name}`.split(' '));
  expect(new Set(names).size).toBe(24);
});

test('deals reach every chassis and every Order', () => {
  const crews = dealCrews(standardPack, 0, 60, seededDice('many'));
  expect(new Set(crews.map(({ chassis }) => chassis)).size).toBe(standardPack.chassis.length);
  expect(new Set(crews.flatMap(({ orders }) => orders)).size).toBe(standardPack.orders.length);
});
