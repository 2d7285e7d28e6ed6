import { spawn } from 'node:child_process';
import { install } from './install.js';
import { ROOT } from './run.js';

/** @typedef {[name: string, program: string, ...args: string[]]} Check */

const VITEST = 'node_modules/vitest/vitest.mjs';

/**
 * The stages run in turn. The checks of the first use one core each, so they run side by side.
 * @type {Check[][]}
 */
const STAGES = [
  [
    ['Lint', 'node_modules/eslint/bin/eslint.js', '--max-warnings=0'],
    ['Format', 'node_modules/prettier/bin/prettier.cjs', '--check', '.'],
    ['Types', 'node_modules/typescript/bin/tsc'],
    ['Dead code', 'node_modules/knip/bin/knip.js'],
    ['Build', 'scripts/build.js'],
  ],
  [['Unit tests', VITEST, 'run', '--project=quick*', '--coverage']],
  [['Long tests', VITEST, 'run', '--project=long*']],
  [['Browser tests', 'node_modules/@playwright/test/cli.js', 'test']],
];

/**
 * @param {Check} check
 * @returns {Promise<boolean>} Whether it passed.
 */
async function passes([name, ...command]) {
  console.log(`== ${name}`);
  const began = Date.now();
  const child = spawn(process.execPath, command, { cwd: ROOT, stdio: 'inherit' });
  const passed = (await new Promise((resolve) => child.on('close', resolve))) === 0;
  console.log(`== ${name} ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`);
  return passed;
}

install();
// First, so that a missing browser is known in seconds and not after all the rest.
const { browserPath } = await import('./browser.js');
process.env.IRONSPRUE_BROWSER = browserPath();

for (const stage of STAGES) {
  if ((await Promise.all(stage.map(passes))).includes(false)) process.exit(1);
}
