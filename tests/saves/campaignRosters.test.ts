import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pilotFaults, readRosterFile } from '../../src/games/campaign/files/roster';
import { ROSTER_MARK } from '../../src/games/campaign/files/rosterMark';
import { plainLinks } from '../../src/saves/plainLinks';
import { CAMPAIGN_PACK, sheet, SHEETS } from '../support/campaignPack';

const sample = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const COMPANY = JSON.parse(sample('campaign/roster.json'));
const withPilots = (pilots: object[]) => JSON.stringify({ ...COMPANY, pilots });

// A kept file must open for ever. If these stop opening, add a migration.
test('a version-1 company opens whole from its file and its link', () => {
  const whole = { value: COMPANY, ignored: [] };
  expect(readRosterFile(sample('campaign/roster.json'))).toEqual(whole);
  expect(readRosterFile(plainLinks(ROSTER_MARK).unpack(sample('campaign/roster-link.txt')))).toEqual(whole);
});

test('a company that the pack does not allow opens as a draft, with each fault at its pilot', () => {
  const { pilots } = readRosterFile(withPilots([...SHEETS, sheet('Dov', 3, { background: 'pirate' })])).value;
  expect(pilotFaults(CAMPAIGN_PACK, pilots).map((fault) => fault?.rule)).toEqual([
    undefined,
    undefined,
    undefined,
    'N11',
  ]);
});

test('a company of no pilots or of six is refused, and the limit is named', () => {
  for (const pilots of [[], [...SHEETS, ...SHEETS]])
    expect(() => readRosterFile(withPilots(pilots))).toThrow('from 1 to 5 pilots');
});
