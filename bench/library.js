// Times the library in Chromium at 100 and 1,000 finished matches: `node bench/library.js [built site, default dist]`.
/* global console, document, location, performance, process, requestAnimationFrame, setTimeout, URL */
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { browserPath } from '../scripts/browser.js';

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
  while (!document.querySelector('.library li')) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

async function measure(address, folder, count) {
  const file = join(folder, `${count}.json`);
  writeFileSync(file, backupOf(count));
  // A profile on disk, since a private one keeps its database in memory.
  const browser = await chromium.launchPersistentContext(join(folder, `${count}`), { executablePath: browserPath() });
  try {
    const page = await browser.newPage();
    await page.goto(`${address}#/library`);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Import or restore').click(),
    ]);
    const start = performance.now();
    await chooser.setFiles(file);
    await page.getByText(`Added ${count} games.`).waitFor({ timeout: 600_000 });
    const restoring = performance.now() - start;
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      // A fresh page, on a screen that has not read the list.
      await page.goto('about:blank');
      await page.goto(`${address}#/new`);
      await page.getByText('Begin the match').waitFor();
      times.push(await page.evaluate(timeListing));
    }
    const median = times.sort((one, other) => one - other)[(RUNS - 1) / 2];
    console.log(`${count} games: listed in ${median.toFixed(0)} ms, restored in ${(restoring / 1000).toFixed(1)} s`);
  } finally {
    await browser.close();
  }
}

const server = createServer(sirv(process.argv[2] ?? 'dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const folder = mkdtempSync(join(tmpdir(), 'ironsprue-library-'));
try {
  for (const count of [100, 1000]) await measure(`http://127.0.0.1:${server.address().port}/`, folder, count);
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
