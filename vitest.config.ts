import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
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
