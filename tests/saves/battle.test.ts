import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { battleOutcome } from '../../src/engine/ironsprue/battle/outcome';
import { ironsprue } from '../../src/games/ironsprue/files/game';
import { readSave } from '../../src/games/ironsprue/files/read';
import { ironsprueReporter } from '../../src/games/ironsprue/words/playtests/reporter';
import { playedMatch } from '../../src/games/ironsprue/words/playtests/summary';
import { eventsOf } from '../../src/saves/match';

// The file stands for the battles that people have kept. If it stops opening, add a migration: never write it again.
const TEXT = readFileSync('tests/saves/battle.json', 'utf8');

test('a frozen battle opens with its outcome, and the playtest report counts it apart', () => {
  const match = readSave(TEXT);
  expect(battleOutcome(match.state)).toMatchObject({
    result: 'won',
    bombardments: 1,
    reinforced: true,
    mechs: [
      [{ wear: { damage: { core: 4 } }, spent: { corePower: 1, shield: 1, redundantRepair: 1 } }, { fate: 'standing' }],
      [{ wear: { damage: { core: 7, rightArm: 8 } } }],
    ],
  });
  expect(ironsprue.telling.listing(match).progress).toBe('The ford · field · Red won');
  const tables = ironsprueReporter.tables(playedMatch(match.save).games, [], match.pack);
  expect(tables.find(({ id }) => id === 'maps')?.rows).toEqual([]);
  expect(tables.find(({ id }) => id === 'battles')?.rows).toMatchObject([
    { name: 'The ford, on field', games: 1, met: 1, failed: 0, withdrawals: 0 },
  ]);
});

test('its log tells the goal, each reserve and the ending, and has the dice of the blast', () => {
  const { pack, save } = readSave(TEXT);
  const events = eventsOf(save.record);
  const lines = ironsprue.telling.log(pack, events);
  expect(lines.filter(({ rule }) => rule.startsWith('L')).map(({ text }) => text)).toEqual([
    'The ford: Red must get 2 mechs out by the exit before the end of round 2.',
    'W begins so: Core 18 of 22, Static.',
    'It calls for Reinforcements.',
    'Y comes to reinforce Red.',
    'X leaves by the exit: 1 of 2.',
    'It calls a Bombardment down on Z.',
    'It draws on core power, for one more Quick action.',
    'It sets down a Deployable Shield.',
    'Its Redundant Repair cuts in, for no action.',
    'W leaves by the exit: 2 of 2.',
    'Red wins: 2 of 2 mechs got out.',
  ]);
  const blast = lines.find(({ text }) => text === 'The blast hits the Right Arm of Z for 15.')!;
  expect(ironsprue.telling.diceBehind(pack, events, blast.at)).toMatchObject([{ lead: 'Z: ', outcome: '15, broken' }]);
  expect(ironsprue.telling.timeline(events)?.marks.map(({ text }) => text)).toContain('X leaves by the exit');
});

test.each<[string, string, (event: any) => unknown]>([
  ['the mechs are not those of the battle', 'battleBegan', ({ setup }) => setup.sides[0].mechs.pop()],
  ['the mechs are not those of the battle', 'reinforcementCame', (event) => (event.side = 1)],
  ['a reserve is used more often than it was given', 'battleBegan', ({ setup }) => (setup.sides[0].bombardments = 0)],
  [
    'the mech to destroy is not in the battle',
    'battleBegan',
    ({ setup }) => (setup.goal = { kind: 'destroy', mech: 3 }),
  ],
  ['leaves by an exit that it does not have', 'mechExited', (event) => (event.mech = 2)],
  ['more Durability than it was built with', 'wearCarried', ({ durability }) => (durability.core = 99)],
])('a battle is refused when %s, after an edit of %s', (fault, type, edit) => {
  const save = JSON.parse(TEXT);
  edit(eventsOf(save.record).find((event: any) => event.type === type));
  expect(() => readSave(JSON.stringify(save))).toThrow(fault);
});
