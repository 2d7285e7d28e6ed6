import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Ends the script with one line.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a Node program in the project's folder, and ends the script if it fails. Tools are named by their entry files,
 * since the shims in `node_modules/.bin` need a shell on Windows.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function runNode(program, ...args) {
  const { status } = spawnSync(process.execPath, [program, ...args], { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
