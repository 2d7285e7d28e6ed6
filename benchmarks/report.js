// Runs `ironsprue report` on copies of two bot matches. It should grow no faster than the number of saves, since it
// reads each file once and keeps only its summary.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ironsprue } from './support/command.js';
import { figure, inScratch } from './support/measure.js';

export const about = 'how ironsprue report grows from 100 to 1,000 saves';

const SIZES = [100, 300, 1000];
/** Two bot matches: a best of three, and one game with notes and reviews. */
const SAMPLES = ['finished', 'noted'].map((name) =>
  JSON.parse(readFileSync(new URL(`../tests/saves/v1/${name}.json`, import.meta.url), 'utf8')),
);

async function measure(folder) {
  let written = 0;
  for (const saves of SIZES) {
    for (; written < saves; written++) {
      const save = { ...SAMPLES[written % SAMPLES.length], id: `bench-${written}` };
      writeFileSync(join(folder, `${written}.json`), JSON.stringify(save));
    }
    const { output, seconds, processorSeconds, peakMB } = await ironsprue('report', folder, '--json');
    const each = `${figure((1000 * processorSeconds) / saves)} ms of processor time a save`;
    console.log(`${saves} saves, ${JSON.parse(output).games} games: ${figure(seconds)} s, ${each}, ${peakMB} MB`);
  }
}

export const run = () => inScratch(measure);
