// How `ironsprue report` grows from 100 to 1,000 saves. Run it with `node bench/report.js`.
import { execFileSync } from 'node:child_process';
import console from 'node:console';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { URL } from 'node:url';
import { bundleIronsprue } from '../scripts/bundle.js';

const SIZES = [100, 300, 1000];
/** Two bot matches: a best of three, and one game with notes and reviews. */
const SAMPLES = ['finished', 'noted'].map((name) =>
  JSON.parse(readFileSync(new URL(`../tests/saves/v1/${name}.json`, import.meta.url), 'utf8')),
);
/** Makes the command tell its own processor time, which other work on the computer hardly changes, and its memory. */
const METER = `data:text/javascript,process.on('exit', () => process.stdout.write('\\0' + JSON.stringify(process.resourceUsage())))`;

const scratch = mkdtempSync(join(tmpdir(), 'ironsprue-bench-'));
try {
  await bundleIronsprue(join(scratch, 'cli'));
  writeFileSync(join(scratch, 'package.json'), '{"type": "module"}');
  const folder = join(scratch, 'saves');
  mkdirSync(folder);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  let written = 0;
  const rows = SIZES.map((saves) => {
    for (; written < saves; written++) {
      const save = { ...SAMPLES[written % SAMPLES.length], id: `bench-${written}` };
      writeFileSync(join(folder, `${written}.json`), JSON.stringify(save));
    }
    const args = ['--import', METER, join(scratch, 'cli', 'ironsprue.js'), 'report', folder, '--json'];
    const began = performance.now();
    const [report, usage] = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
      .split('\0')
      .map((text) => JSON.parse(text));
    const processorMs = (usage.userCPUTime + usage.systemCPUTime) / 1000;
    return {
      saves,
      games: report.games,
      'elapsed s': Number(((performance.now() - began) / 1000).toFixed(1)),
      'processor s': Number((processorMs / 1000).toFixed(1)),
      'processor ms a save': Number((processorMs / saves).toFixed(1)),
      'peak MB': Math.round(usage.maxRSS / 1024),
    };
  });
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
