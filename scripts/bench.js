import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { install } from './install.js';

/** Each file directly in this folder is a benchmark, and exports `about` and `run`. */
const FOLDER = new URL('../benchmarks/', import.meta.url);

install();
// The peers, like React, have slower builds for development.
process.env.NODE_ENV = 'production';

const names = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.js') ? [file.slice(0, -3)] : []));
/** @type {(name: string) => Promise<{ about: string, run: () => Promise<void> }>} */
const load = (name) => import(new URL(`${name}.js`, FOLDER).href);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  const wrong = unknown !== '--help';
  const lines = await Promise.all(names.map(async (name) => `  ${name.padEnd(10)}${(await load(name)).about}`));
  if (wrong) console.error(`There is no benchmark called "${unknown}".`);
  console[wrong ? 'error' : 'log'](
    ['npm run bench -- [NAME...] runs all of these, or those named:', ...lines].join('\n'),
  );
  process.exit(wrong ? 2 : 0);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : names) {
  const { about, run } = await load(name);
  console.log(`\n== ${name}: ${about}`);
  await run().catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
}
