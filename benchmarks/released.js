// Builds the `veteran` of release 0.1.0 from its commit, and has today's play it in pairs of games that swap seats, as
// `sim` does. Today's engine runs the games. The released bot thinks with its own, so it knows no later rule, and the
// games under"the release’s pack"are the fairer test. This needs the git history, and gives the same result on any computer.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { bundle } from '../scripts/bundle.js';
import { ROOT } from '../scripts/run.js';
import { builtGames } from './support/built.js';

export const about = 'how often veteran beats the veteran of release 0.1.0';

const COMMIT = '3e85985';
const FOLDER = join('dist-bench', 'released');
const GAMES = 1000;
const AIM = 0.55;

async function builtRelease() {
  const archive = ['archive', '--format=zip', COMMIT, 'src/bots', 'src/engine', 'src/saves', 'rules'];
  const files = unzipSync(execFileSync('git', archive, { cwd: ROOT, maxBuffer: 2 ** 26 }));
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith('/')) continue;
    const path = join(ROOT, FOLDER, 'source', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const built = join(ROOT, FOLDER, 'built');
  const entries = ['bots/bots.ts', 'saves/standardPack.ts'].map((entry) => join(FOLDER, 'source', 'src', entry));
  await bundle(entries, built);
  const load = (name) => import(pathToFileURL(join(built, name)).href);
  return { ...(await load('bots.js')), ...(await load('standardPack.js')) };
}

export async function run() {
  const [{ challenge }, release] = [await builtGames(), await builtRelease()];
  const answer = (...question) => release.botAnswer({ name: 'veteran' }, ...question);
  for (const [name, pack] of [
    ['the release’s pack', release.standardPack],
    ["today's pack", undefined],
  ]) {
    const wins = challenge(answer, GAMES, 'released', pack);
    const margin = 196 * Math.sqrt((wins * (GAMES - wins)) / GAMES ** 3);
    const verdict = wins >= AIM * GAMES ? 'met' : 'missed';
    console.log(
      `Under ${name}, today’s veteran won ${wins} of ${GAMES} games: ${((100 * wins) / GAMES).toFixed(1)}% ± ${margin.toFixed(1)}. The aim of ${Math.round(100 * AIM)}% is ${verdict}.`,
    );
  }
}
