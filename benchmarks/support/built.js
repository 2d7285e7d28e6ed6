// What the benchmarks measure is built afresh, once in a run, as it is for users.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle, bundleIronsprue } from '../../scripts/bundle.js';
import { install } from '../../scripts/install.js';
import { ROOT } from '../../scripts/run.js';

function built(name, build) {
  let result;
  return () => (result ??= build(join(ROOT, 'dist-bench', name)));
}

/** The folder of the site. */
export const builtSite = built('site', async (outDir) => {
  const { build } = await import('vite');
  await build({ root: ROOT, logLevel: 'error', build: { outDir } });
  return outDir;
});

/** The path of `ironsprue`. */
export const builtCommand = built('command', async (folder) => {
  await bundleIronsprue(folder);
  return join(folder, 'ironsprue.js');
});

/** What `games.js` exports. */
export const builtGames = built('games', async (folder) => {
  await bundle(['benchmarks/support/games.js', 'src/cli/sim/worker.ts'], folder);
  return import(pathToFileURL(join(folder, 'games.js')).href);
});

/** What `play.js` exports. */
export const builtPlay = built('play', async (folder) => {
  await bundle(['benchmarks/support/play.js'], folder);
  return import(pathToFileURL(join(folder, 'play.js')).href);
});

/** What `tandemPlay.js` exports. */
export const builtTandemPlay = built('tandemPlay', async (folder) => {
  await bundle(['benchmarks/support/tandemPlay.js'], folder);
  return import(pathToFileURL(join(folder, 'tandemPlay.js')).href);
});

/** What `peers/peers.js` exports. Its packages are installed on first use. */
export function installedPeers() {
  install(join(ROOT, 'benchmarks', 'peers'));
  return import('../peers/peers.js');
}
