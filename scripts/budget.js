import { gzipSync } from 'node:zlib';

/** The most gzipped script that a first game may wait for, in bytes. */
export const MOST_SCRIPT = 200_000;

/**
 * Fails the build when the page's script, with all that it imports before it can run, is over the limit.
 * @returns {import('vite').Plugin}
 */
export function budget() {
  return {
    name: 'ironsprue:budget',
    apply: 'build',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of needed)
        chunks.forEach((chunk) => imports.includes(chunk.fileName) && needed.add(chunk));
      const bytes = [...needed].reduce((total, { code }) => total + gzipSync(code, { level: 9 }).length, 0);
      if (bytes > MOST_SCRIPT)
        this.error(
          `A first game waits for ${bytes} bytes of gzipped script, and the limit is ${MOST_SCRIPT}. ` +
            'Load what it does not need with `lazy` (a screen) or `late` (a piece of one).',
        );
    },
  };
}
