import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readRosterFile } from '../../src/games/tandem/files/read';
import { rosterFaults } from '../../src/games/tandem/files/roster';
import { unpackLink } from '../../src/games/tandem/files/rosterLink';
import { call, fileOf } from '../cli/call';
import { frozenTandemPack } from '../support/tandemGame';

// These files stand for the ones that people have kept. If one stops opening, add a migration: never write it again.
const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const FILE = readFileSync(pathOf('tandem/roster.json'), 'utf8');
const LINK = readFileSync(pathOf('tandem/roster-link.txt'), 'utf8');
const changed = (fields: object) => JSON.stringify({ ...JSON.parse(FILE), ...fields });

test('a version-1 Tandem roster opens whole from its file and its link, and is legal', () => {
  const read = readRosterFile(FILE);
  expect(read).toEqual({ value: JSON.parse(FILE), ignored: [] });
  expect(readRosterFile(unpackLink(LINK))).toEqual(read);
  expect(readRosterFile(unpackLink(`Try this:\n> ${LINK.replace(/.{60}/g, '$&\n> ')}. Good luck!`))).toEqual(read);
  expect(rosterFaults(frozenTandemPack, read.value)).toEqual([]);
});

test.for([
  ['no crews', changed({ crews: [] }), 'from 1 to 3 crews'],
  ['too high a level', changed({ level: 5 }), 'level'],
  ['a newer version', changed({ version: 2 }), 'newer Ironsprue'],
  ['another game', readFileSync(pathOf('v1/roster.json'), 'utf8'), /tandem/i],
])('a roster with %s is refused, and the cause is named', ([, file, cause]) => {
  expect(() => readRosterFile(file as string)).toThrow(cause);
});

test('a link that is cut off is refused', () => {
  expect(() => unpackLink(LINK.slice(0, -20))).toThrow('cut off');
});

test('check passes a legal Tandem roster, and names the faults of a draft by rule', async () => {
  const rules = ['--rules', pathOf('tandem/rules.json')];
  const legal = await call('check', fileOf(FILE), ...rules);
  expect([legal.code, legal.out]).toEqual([
    0,
    expect.stringContaining('Night Shift, for Tandem, with 2 crews at level 4'),
  ]);
  const draft = await call('check', fileOf(changed({ level: 2 })), ...rules);
  expect(draft.code).toBe(1);
  expect(draft.out + draft.err).toMatch(/T30: Zoë Marrowgate's crew: .*\n.*T29: Zoë/);
});
