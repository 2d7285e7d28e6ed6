// Starts a Quick game on the production build, and adds up the gzipped size of every script that the page fetches.
// `e2e/site.spec.ts` fails if the table passes 350 kB.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inBrowser } from './support/browser.js';
import { builtSite } from './support/built.js';

export const about = 'the gzipped script of a first game’s table, against 350 kB';

export const run = () =>
  inBrowser(async ({ page }) => {
    const site = await builtSite();
    const print = (what, files) => {
      const scripts = [...new Set(files.map((file) => basename(file)))].filter((name) => name.endsWith('.js'));
      const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, 'assets', name))).length, 0);
      console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB in ${scripts.length}`);
    };
    print(
      'The first script, which has no game',
      readFileSync(join(site, 'index.html'), 'utf8').match(/assets\/[^"]+/g),
    );
    await page.getByRole('button', { name: 'Quick game' }).click();
    await page.waitForTimeout(5000);
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    print('Home and the whole table', fetched);
    print('Every screen and worker', readdirSync(join(site, 'assets')));
  });
