import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^;']*from )?'(\.[^']+)'/gm;

/** The source files that are fetched along with these. */
function loadedWith(...entries: string[]): string[] {
  const files = new Set(entries);
  for (const file of files)
    for (const [, path] of readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)) {
      const found = ['.ts', '.tsx'].map((end) => posix.join(file, '..', path + end)).find(existsSync);
      if (found) files.add(found);
    }
  return [...files];
}

const gameOf = (file: string): string | undefined => /^src\/(?:games|engine)\/(?!core\/)(\w+)\//.exec(file)?.[1];

const shell = loadedWith('src/app/main.tsx');
const screens = [
  ...readFileSync('src/app/games.ts', 'utf8').matchAll(/(\w+): lazy\(\(\) => import\('\.\.([^']+)'/g),
].map(([, name, path]) => ({ name, file: `src${path}.tsx` }));

test('the first script holds nothing of a game but how to tell its links', () => {
  expect(shell.filter(gameOf).sort()).toEqual([
    'src/games/campaign/files/rosterMark.ts',
    'src/games/ironsprue/files/isRosterLink.ts',
    'src/games/overcharge/files/rosterMark.ts',
    'src/games/tandem/files/rosterMark.ts',
  ]);
});

test.each(readdirSync('src/games'))('the table of %s loads no other game, and no view of another screen', (game) => {
  const own = screens.filter(({ file }) => gameOf(file) === game);
  const table = own.find(({ name }) => name === 'table');
  const loaded = loadedWith(`src/games/${game}/Frame.tsx`, table.file);
  const elsewhere = own.filter((screen) => screen !== table).map(({ file }) => `${posix.dirname(file)}/`);
  // The campaign's mechs and battles are Ironsprue's.
  const allowed = game === 'campaign' ? [game, 'ironsprue'] : [game];
  expect(loaded.filter((file) => !allowed.includes(gameOf(file) ?? game))).toEqual([]);
  expect(loaded.filter((file) => file.endsWith('.tsx') && elsewhere.some((folder) => file.startsWith(folder)))).toEqual(
    [],
  );
});
