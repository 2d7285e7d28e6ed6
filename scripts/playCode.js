import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from './run.js';

/** All that decides a bot game, what is counted of it, and the shape in which the Lab keeps that. */
const SOURCES = /^src\/(engine\/|sim\/|store\/lab\/cache\/|games\/\w+\/((bots|files|trials|words)\/|lab\/lab\.worker))/;
const LIBRARIES = /** @type {const} */ (['seedrandom', 'honeycomb-grid', 'yalps']);

/** @param {string} path */
const decidesPlay = (path) => SOURCES.test(path.replaceAll('\\', '/'));

/**
 * Changes whenever the same question and seed might give another result. A checkout's line endings do not change it.
 * @param {string} root
 * @returns {string}
 */
export function playCodeOf(root) {
  const hash = createHash('sha256').update(LIBRARIES.map((name) => manifest.devDependencies[name]).join());
  const paths = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => decidesPlay(path) && statSync(join(root, path)).isFile());
  for (const path of paths.sort())
    hash.update(`\0${path}\0${readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')}`);
  return hash.digest('hex').slice(0, 16);
}

/**
 * Hands the page its play code. The development server starts again to renew it.
 * @returns {import('vite').Plugin}
 */
export const playCode = () => ({
  name: 'play-code',
  config: () => ({ define: { 'import.meta.env.VITE_PLAY_CODE': JSON.stringify(playCodeOf(ROOT)) } }),
  async handleHotUpdate({ file, server }) {
    if (decidesPlay(relative(ROOT, file))) await server.restart();
  },
});
