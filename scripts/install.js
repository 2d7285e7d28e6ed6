import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop } from './run.js';

/** @typedef {{ version?: string, optional?: boolean }} Locked */

/**
 * Whether every package of the lockfile is there, at its version. Optional ones are for particular platforms.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  /** @type {{ packages: Record<string, Locked> }} */
  const lock = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(lock.packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional === true;
  });
}

/**
 * Installs what is missing. It imports no package, because it runs before there are any.
 * @param {string} root A folder with a lockfile.
 * @returns {void}
 */
export function install(root = ROOT) {
  if (isInstalled(root)) return;
  const npm = process.env.npm_execpath ?? stop('Packages are missing: run "npm install" first.');
  console.error('Installing packages…');
  // An outer npm hands down its settings, such as the --global of an install from git.
  const here = ['--global=false', '--location=project', '--dry-run=false', `--prefix=${root}`];
  const flags = ['--include=dev', '--include=optional', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { status } = spawnSync(process.execPath, [npm, 'install', ...here, ...flags], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) stop('The packages could not be installed. Ironsprue needs Node 20.19 or later, and a network.');
}
