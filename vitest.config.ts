import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `tests/${name.replaceAll('\\', '/')}`);

/** Tests that play or enumerate at length. Counting branches would slow them down, so `npm test` runs them without. */
const LONG = /\/(properties|bots|sim|trials|range)\/|\/(mutation|volley|standardMaps|package)\.test/;

/** Test files share their modules, loaded and warm, except those that mock one or use the stores, which hold state. */
const needsIsolating = (file: string): boolean =>
  /\bvi\.|src\/(store|games\/ironsprue\/(bench|workshop|lab|table|tutorial))\//.test(readFileSync(file, 'utf8'));

const projects = ['quick', 'long'].flatMap((length) =>
  [false, true].map((isolate) => ({
    extends: true as const,
    test: {
      name: isolate ? `${length}, isolated` : length,
      isolate,
      include: files.filter((file) => LONG.test(file) === (length === 'long') && needsIsolating(file) === isolate),
    },
  })),
);

export default defineConfig({
  test: {
    projects,
    allowOnly: false,
    // Only there to end a hang: no test depends on the speed of the machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
    coverage: {
      include: ['src/engine/**/*.ts'],
      reporter: [['text', { skipFull: true }], 'html'],
      thresholds: { branches: 95 },
    },
  },
});
