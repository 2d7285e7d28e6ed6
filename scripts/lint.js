import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

// ESLint holds on to every typed file that it has read, and the whole source is more than Node's heap takes. So each
// game has a process of its own, and the rest have one more.
const games = readdirSync(join(ROOT, 'src/games')).map((game) => [`src/engine/${game}`, `src/games/${game}`]);
const rest = ['.', ...games.flat().map((folder) => `--ignore-pattern=${folder}/`)];

for (const part of [...games, rest]) {
  const command = ['node_modules/eslint/bin/eslint.js', '--max-warnings=0', ...part, ...process.argv.slice(2)];
  if (spawnSync(process.execPath, command, { cwd: ROOT, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
