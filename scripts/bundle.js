import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Bundles programs with their libraries into one flat folder. Only tinypool stays outside, since it starts its threads
 * from files of its own.
 * @param {string[]} entries Paths from the project's folder.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function bundle(entries, folder) {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['tinypool'] },
    build: {
      ssr: true,
      outDir: folder,
      target: 'node20',
      // Node runs the engine faster when its constants stay `const`, and are not made `var`.
      rolldownOptions: {
        input: entries.map((entry) => join(ROOT, entry)),
        output: { chunkFileNames: '[name].js', topLevelVar: false },
      },
    },
  });
}

/**
 * The `ironsprue` command, and beside it the workers that its simulator and its studies start.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export const bundleIronsprue = (folder) =>
  bundle(['src/cli/ironsprue.ts', 'src/cli/sim/worker.ts', 'src/cli/studies/studyWorker.ts'], folder);
