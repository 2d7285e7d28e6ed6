import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../cli/call';
import { sim } from '../../../cli/sim/call';

test('a batch played again leaves an edited save alone, and writes its own beside it once', async () => {
  const folder = scratch();
  const play = () => sim('--games=2', `--saves=${folder}`);
  await play();
  const [first = '', second] = readdirSync(folder);
  const original = readFileSync(join(folder, first), 'utf8');
  writeFileSync(join(folder, first), 'with notes');

  expect([(await play()).code, (await play()).code]).toEqual([0, 0]);
  const beside = first.replace('.json', '-2.json');
  expect(new Set(readdirSync(folder))).toEqual(new Set([first, beside, second]));
  expect([first, beside].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['with notes', original]);
});
