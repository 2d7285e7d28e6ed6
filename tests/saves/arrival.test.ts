import { describe, expect, test } from 'vitest';
import { BadFile } from '../../src/saves/badFile';
import { MOST_BYTES } from '../../src/saves/fileSize';
import { readSave } from '../../src/games/ironsprue/files/read';
import { writeSave } from '../../src/saves/save';
import { edited, sample } from './samples';
import { readWhole } from './readWhole';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const reversed = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

const RESAVED: Record<string, (text: string) => Uint8Array | string> = {
  'as UTF-8': (text) => Buffer.from(text),
  'with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'with a byte-order mark, as text': (text) => `\uFEFF${text}`,
  'as UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'as UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'indented with tabs': (text) => `\n${JSON.stringify(JSON.parse(text), null, '\t')}`,
  'with its keys reordered': (text) => JSON.stringify(JSON.parse(text), reversed),
};

describe.each(['overwatch', 'rules', 'map'] as const)('the %s sample reads the same', (name) => {
  const text = sample(name).replace(/"name": ?"[^"]*"/, '"name": "Žofie 鉄 مرحبا 𐐷 \\" [{"');
  test.each(Object.entries(RESAVED))('%s', (_, resave) => {
    expect(readWhole(resave(text))).toEqual(readWhole(text));
  });
});

test.each([
  ['a map', edited('map', (map) => (map.name = 'Carrière')), 'name'],
  ['a pack', edited('rules', (pack) => (pack.pilots[2].ability.name = 'Ðóáåæ')), 'pilots[2].ability.name'],
  ['a save', edited('overwatch', (save) => (save.notes = [{ at: 1, text: 'Très bien' }])), 'notes[0].text'],
])('%s in a Windows code page is refused at the field that lost a letter', (_, text, place) => {
  expect(refusalOf(Buffer.from(text, 'latin1'))).toBe(
    `At ${place}: a letter could not be read. Save the file as UTF-8, and try again.`,
  );
});

test('a file that really holds U+FFFD opens, from bytes and from storage', () => {
  const notes = [{ at: 1, text: 'Pasted: caf\uFFFD' }];
  const text = writeSave({ ...readSave(sample('overwatch')).save, notes });
  for (const file of [text, Buffer.from(text), Buffer.from(`\uFEFF${text}`), utf16(`\uFEFF${text}`)])
    expect(readSave(file).save.notes).toEqual(notes);
});

test.each(['2030-01-31T23:30:00+05:30', '2030-01-31T19:00:00+0100', '2030-01-31 18:00:00Z'])(
  'the time %s is kept in UTC',
  (time) => {
    expect(readSave(edited('overwatch', (save) => (save.begunAt = time))).save.begunAt).toBe(
      '2030-01-31T18:00:00.000Z',
    );
  },
);

test('a save that is read and written again is the same text', () => {
  const written = writeSave(readSave(sample('finished')).save);
  expect(writeSave(readSave(written).save)).toBe(written);
});

function refusalOf(file: Uint8Array | string) {
  try {
    readWhole(file);
  } catch (error) {
    if (error instanceof BadFile) return error.message;
    throw error;
  }
  return 'It was read.';
}

const eventsIn = (save: any, type: string) =>
  save.record.flatMap(({ events }: any) => events).filter((event: any) => event.type === type);
const save = (edit: (save: any) => unknown) => edited('overwatch', edit);

test.each<[string, Uint8Array | string, RegExp]>([
  ['an empty file', new Uint8Array(), /is empty/],
  ['a mark and a blank line', Buffer.from('\uFEFF\r\n'), /is empty/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not an Ironsprue file/],
  ['UTF-16 LE with no mark', utf16(sample('map')), /Save the file as UTF-8/],
  ['UTF-16 BE with no mark', utf16(sample('map')).swap16(), /Save the file as UTF-8/],
  ['a Shift JIS letter that ends in a backslash', Buffer.from('{"name": "\x95\\x"}', 'latin1'), /line 1, .* as UTF-8/],
  ['a list', '[1, 2]', /not an Ironsprue file/],
  ["another program's JSON", '{"format": "other/save", "version": 1}', /not an Ironsprue file/],
  [
    'an unknown format',
    '{"format": "ironsprue/toString", "version": 1}',
    /does not know the format "ironsprue\/toString"/,
  ],
  ['no version', edited('map', (map) => delete map.version), /no "version"/],
  ['a newer version', save((save) => (save.version = 2)), /version 2, from a newer Ironsprue/],
  ['deep nesting', `{"format": ${'['.repeat(100_000)}`, /more than 64 levels/],
  ['too large a file', new Uint8Array(MOST_BYTES + 1), /21 MB, and the limit is 20 MB/],
  ['a missing comma', '{\n"format": "ironsprue/map"\n"version": 1}', /not valid JSON on line 3/],
  ['a bare word', '{\n"format": "ironsprue/map",\n"version": one,\n"id": "quarry"}', /not valid JSON on line 3/],
  ['a short map row', edited('map', (map) => (map.terrain[4] = '...')), /At terrain\[4\]: a row must be 32/],
  ['a lopsided map', edited('map', (map) => map.zones.pop()), /no twin after a half turn/],
  ['a missing number', edited('rules', (pack) => delete pack.heads[1].armor), /At heads\[1\]\.armor: it is missing/],
  [
    'endless dice',
    edited('rules', (pack) => (pack.equipment[0].damage = '999d6')),
    /At equipment\[0\]\.damage: must be dice/,
  ],
  ['a kit with an unknown part', edited('rules', (pack) => (pack.kits[0].head = 'hat')), /needs head "hat"/],
  ['a number in quotes', save((save) => (save.sealed = '3')), /At sealed: must be a number, not "3"\.$/],
  ['a fraction', save((save) => (save.sealed = 1.5)), /At sealed: must be a whole number, not 1\.5\.$/],
  ['a negative count', save((save) => (save.sealed = -1)), /At sealed: must be at least 0, not -1\.$/],
  ['a long title', save((save) => (save.title = 'x'.repeat(121))), /must have at most 120 characters, not 121\.$/],
  ['a third seat', save((save) => save.seats.push(save.seats[0])), /At seats: must have .* 2 items, not 3\.$/],
  ['an unknown seat', save((save) => (save.seats[0].kind = 'cat')), /At seats\[0\]\.kind: there is no such kind\.$/],
  [
    'an unknown option',
    save((save) => (save.pack.options.enraged = 'on')),
    /At pack\.options\.enraged: must be one of .*"off".*, not "on"\.$/,
  ],
  ['a time with no zone', save((save) => (save.begunAt = '2030-01-31 18:00')), /At begunAt: must be a time/],
  [
    'an unknown event',
    save((save) => (save.record[3].events[0].type = 'won')),
    /At record\[3\]\.events\[0\]\.type: there is no such type\.$/,
  ],
  ['a deleted decision', save((save) => save.record.splice(2, 1)), /At record\[\d+\]/],
  [
    'a deleted map',
    save((save) => (save.pack.maps = [{ ...save.pack.maps[0], id: 'other' }])),
    /At record\[0\]: there is no map/,
  ],
  [
    'two mechs in one hex',
    save((save) => (eventsIn(save, 'mechPlaced')[1].hex = eventsIn(save, 'mechPlaced')[0].hex)),
    /At record\[\d+\]: .* shares a hex/,
  ],
  [
    'a long list of faults, at its first',
    save((save) => (save.record = Array(100_000).fill(0))),
    /At record\[0\]: [^\n]*$/,
  ],
  [
    'a long list of numbers out of range, at its first',
    edited('map', (map) => (map.zones = Array(50_000).fill([-1, 0]))),
    /At zones\[0\]\[0\]: must be at least 0, not -1\.$/,
  ],
  [
    'far too many parts',
    edited('rules', (pack) => (pack.heads = Array(200_000).fill({}))),
    /^At heads\[\d+\]: this is far more/,
  ],
])('%s is refused with the cause', (_, file, message) => {
  expect(refusalOf(file)).toMatch(message);
});

test.each([
  ['"a": 1 "b": 2', 8, 'a comma is missing before "b"'],
  ['"a": 1,}', 8, 'there must be no comma before }'],
  ['"a": [1, 2, ]', 13, 'there must be no comma before ]'],
  ['"a" 1', 5, 'a colon is missing before 1'],
  ['"a": ,', 6, 'a value is missing before ,'],
  ['"a": True', 6, 'True is not a number, true, false or null, and text must stand in double quotes'],
  ['"a": “b”', 6, 'text must stand in straight double quotes (")'],
  ['"a":\u00A01', 5, 'there is an invisible character here, such as a no-break space'],
  ['"a": 07', 7, 'a number must not begin with 0'],
  ['"a": 7.', 6, '7. is not a complete number'],
  ['"a": 1,5', 8, 'a key in double quotes should stand here, not 5'],
  ['"a": "b', 6, 'the quotes round this text do not close on its line'],
  ['"a": "C:\\maps"', 6, 'a backslash in this text must be written twice'],
  ['"a": "b\tc"', 6, 'this text holds a tab or another control character'],
  ['"a": 1 // one', 8, 'JSON cannot hold comments'],
  ['"a": [1}', 8, '} cannot stand here: a bracket before it is missing or wrong'],
  ['"a": 1}}', 8, 'there is more after the closing }'],
])('the JSON fault in %s is told by line and column', (line, column, cause) => {
  for (const end of ['\n', '\r\n', '\r'])
    expect(refusalOf(['{', '"format": "ironsprue/map",', line, '}'].join(end))).toBe(
      `The file is not valid JSON on line 3, column ${column}: ${cause}.`,
    );
});

test('a file cut off anywhere says so', () => {
  const text = edited('map', (map) => Object.assign(map, { name: '鉄 "\\ 𐐷', spare: [true, null, -1.5e-9] })).replace(
    '鉄',
    '鉄\\u00e9',
  );
  for (const bytes of [Buffer.from(text), utf16(`\uFEFF${text}`)]) {
    const messages = Array.from({ length: bytes.length - 6 }, (_, cut) => refusalOf(bytes.subarray(0, cut + 4)));
    expect([...new Set(messages)]).toEqual(['The file is cut off: it ends in the middle of its data.']);
  }
});

test('a map offered as a save is named for what it is', () => {
  expect(() => readSave(sample('map'))).toThrow('This is a map, not a saved game.');
});

test('a file of millions of empty objects is refused before it is parsed', () => {
  expect(() => readWhole(`{"heads": [${'{},'.repeat(1_000_000)}`)).toThrow('more than a million lists and objects');
});
