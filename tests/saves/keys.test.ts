import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readDraftMap } from '../../src/games/ironsprue/files/mapFile';
import { readSave } from '../../src/games/ironsprue/files/read';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { ignoredKeys, ignoredText } from '../../src/saves/unknownKeys';
import { edited, sample, SAMPLES } from './samples';
import { readWhole } from './readWhole';

const RULES = JSON.parse(sample('rules'));
const LOAD = RULES.loads.findIndex((load: any) => load.limited);
const SWORD = RULES.equipment.findIndex((item: any) => item.kind === 'melee');

function rename(group: any, key: string, typed: string) {
  group[typed] = group[key] ?? 1;
  Reflect.deleteProperty(group, key);
}

const at = (document: any, place: string) => place.match(/\w+/g)!.reduce((value, key) => value[key], document);

test.each([
  [`loads[${LOAD}]`, 'limited', 'limted'],
  [`loads[${LOAD}]`, 'limited', 'limit'],
  [`loads[${LOAD}]`, 'pen', 'Pen'],
  [`loads[${LOAD}]`, 'pen', 'pne'],
  [`loads[${LOAD}]`, 'pen', 'pen '],
  [`loads[${LOAD}]`, 'onHitHeat', 'on_hit_heat'],
  ['heads[1]', 'armor', 'armour'],
  ['heads[1]', 'id', 'ID'],
  ['equipment[0]', 'kind', 'Kind'],
  ['equipment[0]', 'overdrive', 'over-drive'],
  ['pilots[0].ability.effect', 'kind', 'knid'],
  ['numbers.game', 'teamCap', 'Team Cap'],
  ['kits[0].loads', 'rightHand', 'righthand'],
  ['maps[0]', 'description', 'discripton'],
])('at %s, %s typed as "%s" is refused with its place and the likely key', (place, key, typed) => {
  const text = edited('rules', (pack) => rename(at(pack, place), key, typed));
  for (const drafts of [false, true])
    expect(() => readWhole(text, { drafts })).toThrow(
      `This rules pack is not sound.\nAt ${place}.${typed}: there is no such key. Did you mean "${key}"?`,
    );
});

test.each(['Weight', 'wieght'])('"%s" is refused beside the right key too', (typed) => {
  expect(() => readWhole(edited('rules', (pack) => (pack.heads[0][typed] = 9)))).toThrow('Did you mean "weight"?');
});

test('rosters and maps are held to the same', () => {
  const roster = JSON.parse(readFileSync(`${SAMPLES}roster.json`, 'utf8'));
  rename(roster.mechs[2], 'emblem', 'emblme');
  expect(() => readWhole(JSON.stringify(roster))).toThrow(
    'At mechs[2].emblme: there is no such key. Did you mean "emblem"?',
  );
  const map = edited('map', (map) => rename(map, 'description', 'Description'));
  for (const read of [readWhole, readDraftMap]) expect(() => read(map)).toThrow('Did you mean "description"?');
  expect(() => readWhole(edited('map', (map) => rename(map, 'format', 'Format')))).toThrow('Did you mean "format"?');
});

test.each([
  ['heads[0]', 'notes'],
  ['heads[0]', 'height'],
  ['heads[0]', 'side'],
  ['heads[0]', 'uid'],
  ['heads[0]', 'x'],
  ['heads[0]', 'constructor'],
  [`loads[${LOAD}]`, 'ap'],
  [`equipment[${SWORD}]`, 'shots'],
  ['numbers.melee.bash', '_comment'],
])('at %s, "%s" is no near miss: it is named as ignored, and changes nothing', (place, key) => {
  expect(readWhole(edited('rules', (pack) => (at(pack, place)[key] = { Pen: 1 })))).toEqual({
    ...readWhole(sample('rules')),
    ignored: [`${place}.${key}`],
  });
});

test('keys that are IDs are free, and what they hold is still searched', () => {
  const schema = z.object({ items: z.record(z.string(), z.object({ pen: z.int().optional() })).default({}) });
  expect(ignoredKeys(schema, { items: { Items: { pen: 1, why: '' } } }, 'file')).toEqual(['items.Items.why']);
  expect(() => ignoredKeys(schema, { items: { gun: { Pen: 1 } } }, 'file')).toThrow('At items.gun.Pen');
});

test('nothing that Ironsprue writes has an ignored key', () => {
  const frozen = ['rules', 'map', 'roster', 'roster-draft'].map((name) => readFileSync(`${SAMPLES}${name}.json`));
  for (const file of [...frozen, JSON.stringify(standardPack)]) expect(readWhole(file).ignored).toEqual([]);
});

test('a save opens whatever keys its pack has, since its game was played without them', () => {
  const text = edited('finished', (save) => (save.pack.loads[0].limted = 1));
  expect(readSave(text).state).toEqual(readSave(sample('finished')).state);
});

test('a key given twice is refused, unless both say the same', () => {
  const twice = (second: string) =>
    edited('map', (map) => (map.name = 'Pit')).replace('"name": "Pit"', `"name": "Pit",\n"name": "${second}"`);
  expect(() => readWhole(twice('Hill'))).toThrow('At name: this key is given twice, on lines 5 and 6. Keep one.');
  expect(readWhole(twice('Pit'))).toMatchObject({ value: { name: 'Pit' } });
  const pack = edited('rules', (pack) => (pack.heads[1].armor = 77)).replace('"armor": 77', '"armor": 7, "armor": 3');
  expect(() => readWhole(pack)).toThrow('At heads[1].armor: this key is given twice, on line ');
});

test('a key repeated down a list is named once', () => {
  expect(ignoredText(['author'])).toBe('Ignored an unknown key: author.');
  expect(ignoredText(['heads[0].note', 'heads[1].note', 'heads[4].note', 'loads[1].cost'])).toBe(
    'Ignored unknown keys: heads[0].note (and 2 like it), loads[1].cost.',
  );
});

test('a file of little but unknown keys is refused', () => {
  const text = edited('map', (map) => Array.from({ length: 50_001 }, (_, key) => (map[`k${key}`] = 0)));
  expect(() => readWhole(text)).toThrow('This map holds more than 50,000 unknown keys.');
});
