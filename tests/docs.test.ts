import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../package.json';

const read = (path: string) => readFileSync(path, 'utf8');
const matchesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);
const proseOf = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');

const DOCS = readdirSync('docs').map((name) => join('docs', name));
const PAGES = ['README.md', ...DOCS.filter((path) => path.endsWith('.md'))];

const linksOf = (page: string) =>
  matchesIn(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split('#');
    return { link, anchor, path: file ? join(dirname(page), file) : page };
  });

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  matchesIn(proseOf(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const FOLDERS = ['.ci', 'benchmarks', 'docs', 'e2e', 'rules', 'scripts', 'src', 'tests'];
const TREE = [
  ...readdirSync('.'),
  ...FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`)),
].map((path) => `/${path.replaceAll('\\', '/')}`);

/** What a build or a command writes, and patterns such as `benchmarks/NAME.js`. */
const NOT_IN_THE_TREE = /^(dist|assets\/|sw\.js|test-results\/|\w+-failures\/)|NAME|GAME/;
const PATH = new RegExp(`^(${FOLDERS.join('|')})/[\\w./-]*$|^\\w[\\w./-]*(\\.(tsx?|js|css)|/)$`);

const pathsOf = (page: string) =>
  matchesIn(read(page), /(?<=[`\s])([\w./-]+)(?=[`\s])/g).filter(
    (word) => PATH.test(word) && !NOT_IN_THE_TREE.test(word),
  );

test.each([...PAGES, 'CHANGELOG.md'])('%s links only to files and headings that exist', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

// A page may leave off the start of a path, as in `shot/rolls.ts`.
test.each(PAGES)('%s names only files and folders that exist', (page) => {
  const missing = pathsOf(page).filter((path) => !TREE.some((real) => real.endsWith(`/${path.replace(/\/$/, '')}`)));
  expect(missing).toEqual([]);
});

test('every page and picture is linked to', () => {
  const linked = PAGES.flatMap((page) => linksOf(page).flatMap(({ path }) => (path === page ? [] : [path])));
  expect(DOCS.filter((path) => !linked.includes(path))).toEqual([]);
});

test('the docs name the npm scripts that there are', () => {
  const named = PAGES.flatMap((page) => matchesIn(read(page), /\bnpm (?:run |(?=start|test))(\w+)/g));
  expect(new Set([...named, 'prepare'])).toEqual(new Set(Object.keys(scripts)));
});

test('every benchmark has its figures', () => {
  const benchmarks = readdirSync('benchmarks').flatMap((file) => matchesIn(file, /(.*)\.js$/g));
  expect(matchesIn(read('docs/speed.md'), /^\| `(\w+)`/gm).sort()).toEqual(benchmarks.sort());
});
