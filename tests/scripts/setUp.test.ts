import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isInstalled } from '../../scripts/install.js';
import { ROOT } from '../../scripts/run.js';
import { scratch } from '../cli/call';

test('packages are installed again when one is missing or the lockfile has moved on', () => {
  const root = scratch();
  const lock = (version: string) => {
    const packages = {
      '': {},
      'node_modules/hex': { version },
      'node_modules/other-platform': { version, optional: true },
    };
    writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages }));
  };
  lock('1.0.0');
  expect(isInstalled(root)).toBe(false);
  mkdirSync(join(root, 'node_modules/hex'), { recursive: true });
  writeFileSync(join(root, 'node_modules/hex/package.json'), '{"version": "1.0.0"}');
  expect(isInstalled(root)).toBe(true);
  lock('1.0.1');
  expect(isInstalled(root)).toBe(false);
});

test('a browser setting that names no browser stops the tests with one line', () => {
  const script = "(await import('./scripts/browser.js')).browserPath()";
  const env = { ...process.env, IRONSPRUE_BROWSER: join(scratch(), 'chrome') };
  expect(
    spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT, env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^IRONSPRUE_BROWSER is [^\n]*\n$/),
  });
});
