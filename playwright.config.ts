import { defineConfig } from '@playwright/test';
import { browserPath } from './scripts/browser.js';

/** Not the game's own port, so that the tests can run beside a game. */
const port = Number(process.env.IRONSPRUE_TEST_PORT ?? 7421);
const address = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  retries: 0,
  workers: 2,
  forbidOnly: true,
  // Only there to end a hang: no test depends on the speed of the machine.
  timeout: 900_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: address,
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 720 },
    // Storing the whole site for each test would only slow them. `offline.spec.ts` allows it.
    serviceWorkers: 'block',
    // Without a GPU, motion is costly to draw. The tests of it ask for it.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: browserPath() },
  },
  webServer: { command: `node dist-cli/ironsprue.js --port ${port} --no-open`, url: address },
});
