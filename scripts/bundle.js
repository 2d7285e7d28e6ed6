import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Bundles `src/cli/NAME.ts` with its libraries into one file that needs nothing but Node.
 * @param {string} name
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function bundleCommand(name, folder) {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: join(ROOT, 'src/cli', `${name}.ts`), outDir: folder, target: 'node20' },
  });
}
