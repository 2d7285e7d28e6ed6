// Plays eight operations out, with `veteran` fighting their battles, and takes the largest save. It opens that from the
// library nine times, each on a newly loaded page, timing from the click to the painted ending.
//
// Then it gives 20 of the story's first decisions again and 20 of its last, and the first 60 of its first battle and
// of its last, through the game's own store. Each is timed until the database has it. Early and late take turns.
import { readFileSync } from 'node:fs';
import { inBrowser, printTimes, timeClick } from './support/browser.js';
import { builtCampaignPlay, builtCampaignStoring } from './support/built.js';
import { figure, quantile } from './support/measure.js';

export const about = 'opening a finished campaign, and storing a decision early and late in it, in Chromium';

const [OPERATIONS, OPENINGS, ROUNDS, STORY_DECISIONS, BATTLE_DECISIONS] = [8, 9, 3, 20, 60];

async function timeOpening({ page, address, measure }, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(/^Import a game/).click()]);
  await chooser.setFiles({ name: 'story.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.waitForSelector('main[data-decisions]');
  const runs = [];
  for (let run = 0; run < OPENINGS; run++) {
    await page.goto(`${address}#/library`);
    await page.reload();
    const button = await page.getByRole('button', { name: 'Result' }).elementHandle();
    await page.waitForTimeout(500);
    runs.push(await measure(() => button.evaluate(timeClick, 'main[data-decisions]')));
  }
  printTimes('Opening it, on a newly loaded page', runs);
}

async function timeStoring({ page, address, measure }, { save: { record }, text }) {
  const ends = record.flatMap(({ command }, decision) => (command.type === 'endBattle' ? decision : []));
  // The last stretch of the story that has no battle in it.
  const late = [...ends, record.length].findLast((end, at) => end - (ends[at - 1] ?? 0) > STORY_DECISIONS + 1);
  const stretches = {
    'The story, early': [1, Math.min(STORY_DECISIONS, ends[0] - 1)],
    'The story, late': [late - STORY_DECISIONS, STORY_DECISIONS],
    'The first battle': [ends[0], BATTLE_DECISIONS],
    'The last battle': [ends.at(-1), BATTLE_DECISIONS],
  };
  const body = readFileSync(await builtCampaignStoring());
  await page.route('**/storing.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.goto(`${address}boxes/campaign.svg`);
  const runs = Object.fromEntries(Object.keys(stretches).map((name) => [name, []]));
  const prepare = async ([url, ...asked]) => {
    globalThis.process ??= { env: { NODE_ENV: 'production' } };
    return (await import(url)).playerFrom(...asked);
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, stretch] of Object.entries(stretches)) {
      const player = await page.evaluateHandle(prepare, [`${address}storing.js`, text, ...stretch]);
      for (let left = await player.evaluate(({ count }) => count); left > 0; left--) {
        const times = await measure(() => player.evaluate(({ next }) => next()));
        runs[name].push({ ...times, size: await player.evaluate(({ size }) => size()) });
      }
    }
  }
  for (const [name, all] of Object.entries(runs)) {
    const sizes = all.map(({ size }) => size / 1000);
    printTimes(`${name}, which writes a median of ${figure(quantile(sizes, 0.5))} kB`, all);
  }
}

export async function run() {
  const { finishedOperation } = await builtCampaignPlay();
  const played = Array.from({ length: OPERATIONS }, (_, seed) => finishedOperation(`bench ${seed}`));
  const [largest] = played.sort((one, other) => other.text.length - one.text.length);
  const { record, inner } = largest.save;
  const fought = inner.reduce((total, { save }) => total + save.record.length, 0);
  console.log(
    `${record.length} decisions of story, and ${fought} in ${inner.length} battles: ${Math.round(largest.text.length / 1000)} kB`,
  );
  await inBrowser(async (site) => {
    await timeOpening(site, largest.text);
    await timeStoring(site, largest);
  });
}
