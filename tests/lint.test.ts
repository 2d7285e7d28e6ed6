import { join, posix } from 'node:path';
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
  ['engine/a.ts', "import 'react';", 'no-restricted-imports'],
  ['engine/ironsprue/a.ts', "import '../../../rules/ironsprue/kits.json';", 'no-restricted-imports'],
  ['engine/a.ts', 'export const a = Math.random();', 'no-restricted-properties'],
  ['engine/a.ts', 'export const a = Date.now();', 'no-restricted-globals'],
  ['engine/a.ts', 'export const a = document.close();', 'no-undef'],
  ['engine/a.ts', 'export const a = process.exit();', 'no-undef'],
  ['engine/ironsprue/evolve.ts', "import './mech/stats';", 'no-restricted-imports'],
  ['saves/a.ts', "import 'fs';", 'no-restricted-imports'],
  ...['engine/core/a.ts', 'store/a.ts', 'games/ironsprue/a.tsx', 'cli/a.ts'].flatMap((path) => [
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

const importing = (from: string, to: string) => `./${posix.relative(posix.dirname(from), to)}`;

test.each([
  ['engine/ironsprue/a.ts', 'saves/save'],
  ['saves/a.ts', 'sim/batch'],
  ['sim/a.ts', 'store/storage'],
  ['store/a.ts', 'ui/kit/Button'],
  ['ui/a.tsx', 'app/games'],
  ['games/ironsprue/table/a.tsx', 'app/games'],
  ['app/a.tsx', 'cli/serve'],
  ...['engine/core/a.ts', 'saves/a.ts', 'sim/a.ts', 'store/a.ts', 'ui/kit/a.tsx'].flatMap((shared) => [
    [shared, 'engine/ironsprue/rules'],
    [shared, 'games/ironsprue/files/game'],
    [shared, '../rules/ironsprue/rulebook.md?raw'],
  ]),
  ['engine/tandem/a.ts', 'engine/ironsprue/rules'],
  ['games/tandem/table/a.tsx', 'games/ironsprue/art/Portrait'],
  ['games/ironsprue/table/a.tsx', 'engine/campaign/rules'],
  ['cli/a.ts', 'store/storage'],
  ['cli/a.ts', 'games/ironsprue/table/planning'],
  ['games/ironsprue/words/a.ts', 'ui/kit/Button'],
  ['games/ironsprue/bots/a.ts', 'games/ironsprue/table/planning'],
])('src/%s may not import %s in any way', async (from, to) => {
  const path = importing(from, to);
  const ways = [
    `import '${path}';`,
    `export type { A } from '${path}';`,
    `export type B = typeof import('${path}');`,
    `export const c = import('${path}');`,
    `export const d = new URL('${path}', import.meta.url);`,
  ];
  const broken = await brokenRules(from, ways.join('\n'));
  expect(broken.filter((rule) => rule === 'local/import-directions')).toHaveLength(ways.length);
});

test.each([
  ['ui/a.tsx', 'engine/core/rules'],
  ['games/ironsprue/table/a.tsx', 'ui/kit/Button'],
  ['games/ironsprue/files/a.ts', '../rules/maps/flat.json'],
  ['games/campaign/a.ts', 'engine/ironsprue/rules'],
  ['app/a.ts', 'games/ironsprue/table/Table'],
  ['cli/a.ts', 'games/ironsprue/trials/game'],
])('src/%s may import %s', async (from, to) => {
  expect(await brokenRules(from, `import '${importing(from, to)}';`)).toEqual([]);
});
