import { join } from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/run.js';

const linter = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked as any });

async function brokenRules(path: string, code: string) {
  const [{ messages }] = await linter.lintText(code, { filePath: join(ROOT, 'src', path) });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['engine/shot/a.ts', "import '../../saves/save';", 'no-restricted-imports'],
  ['engine/a.ts', "import 'react';", 'no-restricted-imports'],
  ['engine/a.ts', "import '../../rules/ironsprue/kits.json';", 'no-restricted-imports'],
  ['engine/a.ts', 'export const a = Math.random();', 'no-restricted-properties'],
  ['engine/a.ts', 'export const a = Date.now();', 'no-restricted-globals'],
  ['engine/a.ts', 'export const a = document.close();', 'no-undef'],
  ['engine/a.ts', 'export const a = process.exit();', 'no-undef'],
  ['engine/ironsprue/evolve.ts', "import '../cli/mech/stats';", 'no-restricted-imports'],
  ['saves/a.ts', "import '../sim/batch';", 'no-restricted-imports'],
  ['saves/a.ts', "import 'fs';", 'no-restricted-imports'],
  ['store/a.ts', "import '../ui/art/look';", 'no-restricted-imports'],
  ['ui/table/a.tsx', "import '../../cli/serve';", 'no-restricted-imports'],
  ...['engine/a.ts', 'store/a.ts', 'games/ironsprue/a.tsx', 'cli/a.ts'].flatMap((path) => [
    [path, 'export let a: number;', 'no-restricted-syntax'],
    [path, 'let a = 0; export const next = (): number => a++;', 'no-restricted-syntax'],
    [path, "import { start } from './b'; start();", 'no-restricted-syntax'],
    [path, "import { start, ready } from './b'; if (ready) start();", 'no-restricted-syntax'],
  ]),
  ['games/ironsprue/a.worker.ts', 'export let a: number;', 'no-restricted-syntax'],
])('the linter refuses in src/%s: %s', async (path, code, rule) => {
  expect(await brokenRules(path, code)).toEqual([rule]);
});

test.each(['app/main.tsx', 'cli/ironsprue.ts', 'games/ironsprue/a.worker.ts'])(
  'src/%s may start things',
  async (path) => {
    expect(await brokenRules(path, "import { start } from './b'; start();")).toEqual([]);
  },
);
