import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRosterFile, rosterFaults } from '../../src/games/overcharge/files/roster';
import { ROSTER_MARK } from '../../src/games/overcharge/files/rosterMark';
import { plainLinks } from '../../src/saves/plainLinks';
import { frozenOverchargePack } from '../support/overchargeGame';

// A kept file must open for ever. If one of these stops opening, add a migration.
const kept = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const ROSTER = JSON.parse(kept('overcharge/roster.json'));
const [FIRST, ...OTHERS] = ROSTER.builds;
const withBuilds = (...builds: object[]) => JSON.stringify({ ...ROSTER, builds });

test('a version-1 Overcharge roster opens whole from its file and its link, and is legal', () => {
  const inLink = plainLinks(ROSTER_MARK).unpack(kept('overcharge/roster-link.txt'));
  for (const file of [kept('overcharge/roster.json'), inLink])
    expect(readRosterFile(file)).toEqual({ value: ROSTER, ignored: [] });
  expect(rosterFaults(frozenOverchargePack, ROSTER)).toEqual([]);
});

test('one with a frame that the pack lacks opens as a draft', () => {
  const { value } = readRosterFile(withBuilds({ ...FIRST, frame: 'yak' }, ...OTHERS));
  expect(rosterFaults(frozenOverchargePack, value)).toMatchObject([
    { rule: 'O2', message: 'Cowcatcher: There is no frame called “yak”.' },
  ]);
});

test.for([
  ['one build', withBuilds(FIRST), 'from 2 to 4 builds'],
  ['five builds', withBuilds(...Array(5).fill(FIRST)), 'from 2 to 4 builds'],
  ['points below zero', withBuilds({ ...FIRST, hull: -1 }, ...OTHERS), 'hull'],
  ['another game', kept('tandem/roster.json'), 'Tandem'],
])('a roster with %s is refused, and the cause is named', ([, file, cause]) => {
  expect(() => readRosterFile(file!)).toThrow(new RegExp(cause!, 'i'));
});
