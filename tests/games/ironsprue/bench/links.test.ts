import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { BadFile } from '../../../../src/saves/badFile';
import { readRoster, readSoundPack } from '../../../../src/games/ironsprue/files/read';
import { rosterOf, writeRoster } from '../../../../src/games/ironsprue/files/roster';
import { isRosterLink } from '../../../../src/games/ironsprue/files/isRosterLink';
import { rosterLink, unpackLink } from '../../../../src/games/ironsprue/files/rosterLink';
import { samplePack } from '../../../support/samplePack';
import { sample, SAMPLES } from '../../../saves/samples';
import { kitsWith } from './builds';

const readRosterLink = async (text: string) => readRoster(unpackLink(text));

const SITE = 'https://example.org/ironsprue/';
const roster = rosterOf('Kits', samplePack.kits);
const link = rosterLink(SITE, roster);
const start = `${SITE}#/roster/`.length;
const wrapped = (width: number, lineBreak: string) => link.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);

test('names in any script travel whole in a link that needs no escaping', async () => {
  const names = fc.string({ unit: 'binary', minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      const sent = rosterOf(name, kitsWith({ name }));
      const address = rosterLink(SITE, sent);
      expect(address.slice(start)).toMatch(/^[a-z0-9]+$/);
      expect(await readRosterLink(address)).toEqual(sent);
    }),
    { seed: 1, examples: [['鉄の騎士'], ['Жук'], ['الصقر'], ['गरुड़'], ['🦂 "Sting" #/roster/']] },
  );
});

test.each([
  ['amid other words', `Try this ${link} and tell me what you think`],
  ['at the end of a sentence', `Here it is: ${link}.`],
  ['in brackets', `[my roster](${link}) or <${link}>`],
  ['in Markdown emphasis', `_${link}_`],
  ['before a dash', `${link}--it is a good one`],
  ['in capitals', link.slice(0, start) + link.slice(start).toUpperCase()],
  ['wrapped', `${wrapped(72, '\n')}\nSee you on Friday`],
  ['wrapped, and quoted in a reply', `> ${wrapped(60, '\r\n> > ')}`],
  ['wrapped inside the word "roster"', wrapped(SITE.length + 5, '\n')],
  ['with the unseen breaks that a web page adds', wrapped(50, '\u200B')],
])('a link is read %s', async (_, text) => {
  expect(isRosterLink(text)).toBe(true);
  expect(await readRosterLink(text)).toEqual(roster);
});

test('a link cut off at any letter says so', async () => {
  for (let end = start; end < link.length; end++)
    await expect(readRosterLink(link.slice(0, end))).rejects.toThrow(/cut off or damaged/);
});

test('a link with any one letter changed never gives another roster', async () => {
  for (let at = start; at < link.length; at++) {
    const damaged = link.slice(0, at) + (link[at] === 'a' ? 'z' : 'a') + link.slice(at + 1);
    const read = await readRosterLink(damaged).catch((error: unknown) => error);
    // A few bits are padding, and change nothing.
    expect(read).toEqual(read instanceof Error ? expect.any(BadFile) : roster);
  }
});

test('a link that is too long, or holds something else, says so', async () => {
  await expect(readRosterLink(`#/roster/${'A'.repeat(16_001)}`)).rejects.toThrow(/too long/);
  await expect(readRosterLink(rosterLink(SITE, { ...roster, name: ' '.repeat(5e6) }))).rejects.toThrow(/far more/);
  await expect(readRosterLink(rosterLink(SITE, { ...roster, version: 2 } as any))).rejects.toThrow(/newer/);
  await expect(readRosterLink(rosterLink(SITE, JSON.parse(sample('map'))))).rejects.toThrow(/not a roster/);
});

test("a file's text is not taken for a link, whatever its names", () => {
  expect(isRosterLink(writeRoster({ ...roster, name: '#/roster/' }))).toBe(false);
});

test('equal rosters are equal text, whichever load was fitted first', () => {
  const text = (loads) => writeRoster(rosterOf('Loads', kitsWith({ loads })));
  expect(text({ back: 'b', rightHand: 'r' })).toBe(text({ rightHand: 'r', back: 'b' }));
});

// These files stand for the ones that people have kept. If one stops opening, add a migration: never write it again.

const kept = (name: string) => readFileSync(`${SAMPLES}${name}`, 'utf8');
const pack = readSoundPack(sample('rules')).value;

test('a version-1 roster opens whole, and its link holds the same', async () => {
  const read = readRoster(kept('roster.json'));
  expect(read).toEqual(JSON.parse(kept('roster.json')));
  expect(read.mechs[0]).toMatchObject({ name: 'Guêpe', paint: '#2f9e7a', emblem: 'moon' });
  expect(rosterFaults(pack, read.mechs)).toEqual([]);
  expect(await readRosterLink(kept('roster-link.txt'))).toEqual(read);
});

test.each<[string, (link: string) => string]>([
  ['with its underscores escaped', (old) => old.replaceAll('_', '\\_')],
  ['with them escaped, in an address bar', (old) => old.replaceAll('_', '%5C_')],
  ['with them percent-encoded', (old) => old.replaceAll('_', '%5F')],
  ['with a pair of them taken for emphasis', (old) => old.replace(/_([^_]*)_([^_]*)$/, '$1$2')],
  ['in emphasis, before more words', (old) => `_${old}_ and so on.`],
])('a version-1 link opens %s', async (_, mangled) => {
  expect(await readRosterLink(mangled(kept('roster-link.txt').trim()))).toEqual(readRoster(kept('roster.json')));
});

test('a version-1 link that is cut off says so', async () => {
  await expect(readRosterLink(kept('roster-link.txt').trim().slice(0, -3))).rejects.toThrow(/cut off or damaged/);
});

test('a version-1 draft opens whole, and says what it lacks', () => {
  const read = readRoster(kept('roster-draft.json'));
  expect(read).toEqual(JSON.parse(kept('roster-draft.json')));
  expect(rosterFaults(pack, read.mechs).map(({ message }) => message)).toEqual([
    'Reaver needs head "periscope", which the rules pack lacks.',
    'Mech 3 still needs: Legs, Right Arm, Left Arm, Head, Back, Pilot.',
    'Mech 4 still needs: Chassis, Legs, Right Arm, Left Arm, Head, Back, Pilot.',
  ]);
});

test('a link in base32, as version 0.2.0 wrote it, opens with its custom items', async () => {
  expect(await readRosterLink(kept('../roster-custom-link.txt'))).toEqual(readRoster(kept('../roster-custom.json')));
});
