import { install } from './install.js';
import { runNode } from './run.js';

/** @type {[name: string, program: string, ...args: string[]][]} */
const CHECKS = [
  ['Lint', 'node_modules/eslint/bin/eslint.js', '--max-warnings=0'],
  ['Format', 'node_modules/prettier/bin/prettier.cjs', '--check', '.'],
  ['Types', 'node_modules/typescript/bin/tsc'],
  ['Unit tests', 'node_modules/vitest/vitest.mjs', 'run', '--coverage'],
  ['Build', 'scripts/build.js'],
  ['Browser tests', 'node_modules/@playwright/test/cli.js', 'test'],
];

install();
// First, so that a missing browser is known in seconds and not after all the rest.
const { browserPath } = await import('./browser.js');
process.env.IRONSPRUE_BROWSER = browserPath();

for (const [name, program, ...args] of CHECKS) {
  console.log(`\n== ${name}`);
  const began = Date.now();
  runNode(program, ...args);
  console.log(`== ${name} passed in ${Math.round((Date.now() - began) / 1000)} s`);
}
