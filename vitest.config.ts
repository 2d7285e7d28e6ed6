import { defineConfig } from 'vitest/config';

const testsIn = (folder: string): string => `tests/${folder}/**/*.test.{ts,tsx}`;

/** These play or enumerate at length. Counting branches would slow them down, so `npm test` runs them without. */
const LONG = [
  ...['engine/*/properties', 'sim', 'cli/sim', 'games/*/bots', 'games/*/trials', 'games/*/bench/range'].map(testsIn),
  'tests/engine/ironsprue/board/standardMaps.test.ts',
  'tests/engine/ironsprue/odds/volley.test.ts',
  'tests/saves/mutation.test.ts',
  'tests/cli/package.test.ts',
];

/**
 * The tests of these folders share their modules, loaded and warm, so they must not mock one or use a store. Every other
 * test file gets modules of its own.
 */
const PURE = ['engine', 'saves', 'games/*/words'].map(testsIn);

const projects = [
  { name: 'quick', include: PURE, exclude: LONG, isolate: false },
  { name: 'quick, isolated', include: ['tests/**/*.test.{ts,tsx}'], exclude: [...PURE, ...LONG] },
  { name: 'long', include: LONG },
].map((test) => ({ extends: true as const, test }));

export default defineConfig({
  test: {
    projects,
    allowOnly: false,
    // Only there to end a hang: no test depends on the speed of the machine.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
    maxWorkers: '100%',
    coverage: {
      include: ['src/engine/**/*.ts'],
      reporter: [['text', { skipFull: true }], 'html'],
      thresholds: { branches: 95 },
    },
  },
});
