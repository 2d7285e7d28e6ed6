import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { install } from './install.js';
import { ROOT } from './run.js';

/** @typedef {[name: string, program: string, ...args: string[]]} Check */

const VITEST = 'node_modules/vitest/vitest.mjs';

/** @type {Check[]} */
const IN_THE_BROWSER = [
  ['Build', 'scripts/build.js'],
  ['Browser tests', 'node_modules/@playwright/test/cli.js', 'test'],
];

/**
 * These run beside the browser tests, on the processor time that those leave over.
 * @type {Check[][]}
 */
const BESIDE = [
  [
    ['Types', 'node_modules/typescript/bin/tsc'],
    ['Unit tests', VITEST, 'run', '--project=quick*', '--coverage'],
    ['Long tests', VITEST, 'run', '--project=long*'],
  ],
  [
    ['Format', 'node_modules/prettier/bin/prettier.cjs', '--check', '.'],
    ['Dead code', 'node_modules/knip/bin/knip.js'],
    ['Lint', 'scripts/lint.js'],
  ],
];

/**
 * The output of each check that failed, by its name.
 * @type {Map<string, Buffer>}
 */
const failed = new Map();

/**
 * A check's output is held until it ends, so that it is not mixed with another's. A failure's is held until all have
 * ended, since the end of a log is what gets read.
 * @param {Check} check
 * @param {boolean} yielding
 * @returns {Promise<boolean>} Whether it passed.
 */
async function passes([name, ...command], yielding) {
  const began = Date.now();
  const child = spawn(process.execPath, command, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  if (yielding && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const passed = (await new Promise((resolve) => child.on('close', resolve))) === 0;
  if (passed) process.stdout.write(Buffer.concat(output));
  else failed.set(name, Buffer.concat(output));
  console.log(`== ${name} ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`);
  return passed;
}

/**
 * @param {Check[]} checks
 * @returns {Promise<void>}
 */
async function inTurn(checks) {
  for (const check of checks) if (!(await passes(check, checks !== IN_THE_BROWSER))) return;
}

install();
// First, so that a missing browser is known in seconds and not after all the rest.
const { browserPath } = await import('./browser.js');
process.env.IRONSPRUE_BROWSER = browserPath();

console.log('Running every check, which takes some minutes. Each reports as it ends.');
await Promise.all([IN_THE_BROWSER, ...BESIDE].map(inTurn));
for (const [name, output] of failed) console.log(`== What ${name} printed\n${output.toString()}`);
console.log(failed.size > 0 ? `== FAILED: ${[...failed.keys()].join(', ')}` : '== All passed');
process.exitCode = Number(failed.size > 0);
