import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { isInstalled } from '../../scripts/install.js';
import { ROOT } from '../../scripts/run.js';
import { scratch } from './call';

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

const linter = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked as any });

test.each([
  ['engine/shot/a.ts', "import '../../saves/save';", 'no-restricted-imports'],
  ['engine/a.ts', "import 'react';", 'no-restricted-imports'],
  ['engine/a.ts', "import '../../rules/ironsprue/kits.json';", 'no-restricted-imports'],
  ['engine/a.ts', 'Math.random();', 'no-restricted-properties'],
  ['engine/a.ts', 'Date.now();', 'no-restricted-globals'],
  ['engine/a.ts', 'document.close();', 'no-undef'],
  ['engine/a.ts', 'process.exit();', 'no-undef'],
  ['engine/ironsprue/evolve.ts', "import './mech/stats';", 'no-restricted-imports'],
  ['saves/a.ts', "import '../sim/batch';", 'no-restricted-imports'],
  ['saves/a.ts', "import 'fs';", 'no-restricted-imports'],
  ['store/a.ts', "import '../ui/art/look';", 'no-restricted-imports'],
  ['ui/table/a.tsx', "import '../../cli/serve';", 'no-restricted-imports'],
])('the linter refuses in src/%s: %s', async (path, code, rule) => {
  const [{ messages }] = await linter.lintText(code, { filePath: join(ROOT, 'src', path) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
