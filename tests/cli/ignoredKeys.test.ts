import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { edited, SAMPLES } from '../saves/samples';
import { call, fileOf } from './call';

const pack = () => fileOf(edited('rules', (pack) => (pack.heads[1]['note\x1b'] = 'too cheap')));
const roster = () =>
  fileOf(JSON.stringify({ ...JSON.parse(readFileSync(`${SAMPLES}roster.json`, 'utf8')), author: 'Ana' }));
const NAMED = 'Ignored an unknown key: heads[1].note\uFFFD.\n';
const SIM = ['sim', '--games', '2', '--seed', 'keys', '--bots', 'random', '--workers', '1'];

test('check names ignored keys on stderr, and in its JSON', async () => {
  const path = pack();
  const { code, out, err } = await call('check', path, '--json');
  expect({ code, err }).toEqual({ code: 0, err: `${path}: ${NAMED}` });
  expect(JSON.parse(out)).toMatchObject({ sound: true, ignored: ['heads[1].note\x1b'] });
});

test.each([
  [['check', `${SAMPLES}roster.json`, '--rules']],
  [['rules', 'export', '--rules']],
  [[...SIM, '--rules']],
  [[...SIM, '--against']],
])('%j names the ignored keys of its pack', async (args) => {
  const path = pack();
  expect((await call(...args, path)).err).toContain(`${path}: ${NAMED}`);
});

test('sim names the ignored keys of a roster', async () => {
  const path = roster();
  expect((await call(...SIM, '--roster', path)).err).toContain(`${path}: Ignored an unknown key: author.\n`);
});
