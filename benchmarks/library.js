// Restores a backup of finished matches into an empty profile, and lists them. Neither should grow faster than the
// number of saves: the list reads only a short record stored beside each.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inBrowser } from './support/browser.js';
import { inScratch, quantile } from './support/measure.js';

export const about = 'listing and restoring 100 and 1,000 finished matches in Chromium';

const RUNS = 7;
const save = JSON.parse(readFileSync(new URL('../tests/saves/v1/finished.json', import.meta.url), 'utf8'));

function backupOf(count) {
  const games = Array.from({ length: count }, (_, index) => {
    const title = `Game ${index + 1}`;
    return { title, savedAt: index, text: JSON.stringify({ ...save, id: title, title }) };
  });
  return JSON.stringify({ format: 'ironsprue/backup', version: 1, games, rosters: [] });
}

/** In the page: from following the link to the first frame after the list is drawn. */
async function timeListing() {
  const start = performance.now();
  location.hash = '#/library';
  while (!document.querySelector('[data-testid=library] li')) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

async function measure({ page, address }, count) {
  await page.goto(`${address}#/library`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Import or restore').click()]);
  const restoring = await inScratch(async (folder) => {
    const file = join(folder, 'backup.json');
    writeFileSync(file, backupOf(count));
    const start = performance.now();
    await chooser.setFiles(file);
    await page.getByText(`Added ${count} games.`).waitFor({ timeout: 600_000 });
    return performance.now() - start;
  });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // A fresh page, on a screen that has not read the list.
    await page.goto('about:blank');
    await page.goto(`${address}#/new`);
    await page.getByText('Begin the match').waitFor();
    times.push(await page.evaluate(timeListing));
  }
  const listing = quantile(times, 0.5);
  console.log(`${count} games: listed in ${listing.toFixed(0)} ms, restored in ${(restoring / 1000).toFixed(1)} s`);
}

export async function run() {
  for (const count of [100, 1000]) await inBrowser((site) => measure(site, count));
}
