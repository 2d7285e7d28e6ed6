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

/** What one file of this folder exports. */
const builtSupport = (name) =>
  built(name, async (folder) => {
    await bundle([`benchmarks/support/${name}.js`], folder);
    return import(pathToFileURL(join(folder, `${name}.js`)).href);
  });

export const builtPlay = builtSupport('play');
export const builtHeatPlay = builtSupport('heatPlay');
export const builtScenarioPlay = builtSupport('scenarioPlay');
export const builtTandemPlay = builtSupport('tandemPlay');
export const builtOverchargePlay = builtSupport('overchargePlay');
export const builtCampaignPlay = builtSupport('campaignPlay');

/** The path of a script for the page. */
export const builtCampaignStoring = built('campaignStoring', async (folder) => {
  await bundle(['benchmarks/support/campaignStoring.js'], folder);
  return join(folder, 'campaignStoring.js');
});

/** What `peers/peers.js` exports. Its packages are installed on first use. */
export function installedPeers() {
  install(join(ROOT, 'benchmarks', 'peers'));
  return import('../peers/peers.js');
}
