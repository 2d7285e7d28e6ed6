import { describe, expect, test } from 'vitest';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { ironsprueTunable } from '../../../src/games/ironsprue/trials/tunable';
import { overchargeTunable } from '../../../src/games/overcharge/trials/tunable';
import { tandemTunable } from '../../../src/games/tandem/trials/tunable';
import { untriedWarning, valueFault } from '../../../src/sim/studies/settings/checks';
import { lookUp, matching } from '../../../src/sim/studies/settings/find';
import { settingOf, settingsIn, withValues } from '../../../src/sim/studies/settings/settings';
import { suggestedRange, suggestedValues } from '../../../src/sim/studies/settings/suggest';
import { batchWith } from '../../../src/sim/studies/settings/tunable';
import { readValues } from '../../../src/sim/studies/settings/values';
import { toyFormat } from '../../support/toyPack';

const { format } = ironsprueTunable;
const asked = { pack: standardPack, matchup: 'kits', games: 2, seed: 's' };
const setting = (id: string) => settingOf(format, standardPack, id);
const read = (id: string, text: string) => readValues({ format, pack: standardPack, setting: setting(id) }, text);

describe('settings', () => {
  test('are the numbers and choices of any pack, with items by ID', () => {
    expect(settingsIn(toyFormat, toyFormat.standard).map(({ id, name, value }) => [id, name, value])).toEqual([
      ['track.laps', 'Laps', 2],
      ['raceHorses.ash.pace', 'Ash: Pace', 3],
      ['raceHorses.elm.pace', 'Elm: Pace', 2],
      ['raceHorses.elm.gait.from', 'Elm: Gait, From', 4],
      ['jockeys.jo.novice', 'Jo: Novice', false],
    ]);
  });

  test('are changed in a copy of the pack', () => {
    const pack = toyFormat.standard;
    const pace = settingOf(toyFormat, pack, 'raceHorses.elm.pace');
    expect(withValues(pack, [{ setting: pace, value: 5 }]).raceHorses.map((horse) => horse.pace)).toEqual([3, 5]);
    expect(withValues(pack, [{ setting: pace, value: 2 }])).toBe(pack);
  });

  test.each([ironsprueTunable, tandemTunable, overchargeTunable])('each have their own ID, in every game', (game) => {
    const pack = game.format.standard;
    const all = settingsIn(game.format, pack);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(matching(all, game.sampleSearch)).not.toEqual([]);
    for (const { id } of game.matchups) {
      expect(game.duels.batchFaults(batchWith(game, { ...asked, pack, matchup: id }))).toEqual([]);
    }
  });

  test.each([
    [' Equipment.Autocannon.SHOTS ', 'equipment.autocannon.shots'],
    ['Skiff: armour', 'chassis.skiff.armor'],
    ['equipment.autocanon.shots', /no setting "equipment.autocanon.shots". Did you mean equipment.autocannon.shots\?/],
    ['autocannon.shots', /^equipment.autocannon.shots$/],
    ['equipment.autocannon.shot', /Did you mean equipment.autocannon.shots/],
    ['game.ronuds', /Did you mean numbers.game.rounds\?/],
    ['maps.foundry.name', /^There is no setting "maps.foundry.name".$/],
    ['__proto__.x', /^There is no setting/],
    ['', /^There is no setting "".$/],
  ])('"%s" is looked up', (typed, wanted) => {
    const found = lookUp(settingsIn(format, standardPack), typed, 'setting');
    expect(typeof found === 'string' ? found : found.id).toMatch(wanted);
  });

  test('are found by the words of their items', () => {
    const found = matching(settingsIn(format, standardPack), 'lights durability');
    expect(found.map(({ name }) => name)).toEqual(['Skiff: Durability', 'Mote: Durability']);
  });
});

describe('values', () => {
  test.each([
    '2,3,4',
    ' 2, 3 ,4, ',
    '2 3 4',
    '2;3;4',
    '2..4',
    '4..2',
    '2-4',
    '2 – 4',
    '2 to 4',
    '[2,3..4]',
    '２…４',
    '2.0,+3,4,2',
  ])('"%s" is 2, 3 and 4', (text) => expect(read('equipment.autocannon.shots', text)).toEqual([2, 3, 4]));

  test.each([
    ['chassis.skiff.durability', '10 to 30 by 10', [10, 20, 30]],
    ['chassis.skiff.durability', '10..25:10, 23', [10, 20, 23]],
    ['heads.dart.accuracy', '−2..0', [-2, -1, 0]],
    ['heads.dart.accuracy', '-2--1', [-2, -1]],
    ['heads.dart.accuracy', '-1 0 1', [-1, 0, 1]],
    ['heads.dart.accuracy', '-1 - 1', [-1, 0, 1]],
    ['equipment.rifle.damage', 'D6, 2d6 + 1, 1d6-1', ['1d6', '2d6+1', '1d6-1']],
    ['equipment.rifle.damage', '1d6-1..1d6+1', ['1d6-1', '1d6', '1d6+1']],
    ['legs.hopper.jump', 'Yes,false', [true, false]],
    ['options.height', 'Cost only', ['costOnly']],
  ])('%s=%s is read', (id, text, values) => expect(read(id, text)).toEqual(values));

  test.each([
    ['equipment.autocannon.shots', '2,13', 'Autocannon: Shots cannot be "13". Enter a whole number from 1 to 12.'],
    ['equipment.autocannon.shots', '2.5', 'cannot be "2.5"'],
    ['equipment.autocannon.shots', '1..99999999', 'cannot be "99999999"'],
    ['equipment.autocannon.shots', '1..4 by 0', 'A step is 1 or more'],
    ['equipment.autocannon.shots', ' , ', 'Give the values'],
    ['numbers.game.teamCap', '1..2000', 'at most 1000 values'],
    ['equipment.rifle.damage', '1d6..2d6', 'moves their bonus'],
    ['legs.hopper.jump', 'no..yes', 'has no range'],
    ['legs.hopper.jump', 'maybe', 'Enter no or yes'],
  ])('%s=%s is refused', (id, text, fault) =>
    expect(read(id, text)).toEqual({ fault: expect.stringContaining(fault) }),
  );

  test('one that makes the pack unsound is named, and is never suggested', () => {
    const weight = setting('chassis.skiff.weight');
    const [low, high] = suggestedRange(ironsprueTunable, asked, weight) as number[];
    expect(low).toBeLessThan(weight.value as number);
    expect(
      valueFault(ironsprueTunable, asked, weight, suggestedValues(ironsprueTunable, asked, weight)),
    ).toBeUndefined();
    expect(valueFault(ironsprueTunable, asked, weight, [high!, high! + 1])).toMatch(
      new RegExp(`^Skiff: Weight cannot be ${high! + 1}, which makes the pack unsound. .*Wisp`),
    );
  });
});

test.each([
  [ironsprueTunable, 'chassis.skiff.armor', undefined],
  [ironsprueTunable, 'numbers.game.rounds', undefined],
  [ironsprueTunable, 'chassis.mote.armor', 'random'],
  [tandemTunable, 'enemies.picket.metal', 'career'],
  [overchargeTunable, 'enemies.gnat.hp', 'sortie'],
])('a setting that the usual games cannot show has a matchup that can (%#)', (game, id, instead) => {
  const pack = game.format.standard;
  const warning = untriedWarning(game, { pack, matchup: game.matchups[0]!.id }, [settingOf(game.format, pack, id)]);
  expect(warning?.instead).toBe(instead);
});
