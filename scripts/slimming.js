import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

/**
 * Parts of libraries that the site never calls but a bundler cannot drop, each with what stands in for it.
 * `importing` is the text of the file that imports it, and `real` the path of what it asked for.
 * @type {{ source: RegExp, importer: RegExp, standIn: (importing: string, real: string) => string }[]}
 */
const UNUSED = [
  {
    // Of its seven generators, the dice use one.
    source: /^seedrandom$/,
    importer: /\/src\//,
    standIn: () => `import alea from 'seedrandom/lib/alea.js'; export default { alea };`,
  },
  {
    // Every zod schema carries a converter to JSON Schema.
    source: /\/(json-schema-processors|to-json-schema)\.js$/,
    importer: /node_modules\/zod\/v4\/classic\/schemas\.js$/,
    standIn: (importing, real) =>
      `export * from ${JSON.stringify(real)};\n` +
      [...new Set(importing.match(/(?<=processors\.)\w+Processor|create\w*JSONSchemaMethod/g))]
        .map(
          (name) =>
            `export const ${name} = () => () => { throw new Error('JSON Schema is left out of this build.'); };`,
        )
        .join('\n'),
  },
];

/** @returns {import('vite').Plugin} */
export function slimming() {
  /** @type {Map<string, string>} */
  const standIns = new Map();
  return {
    name: 'ironsprue:slimming',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: UNUSED.map(({ source }) => source) },
      async handler(source, importer = '') {
        const unused = UNUSED.find(
          (each) => each.source.test(source) && each.importer.test(importer.replaceAll('\\', '/')),
        );
        if (!unused) return null;
        const id = `\0unused:${basename(source)}`;
        standIns.set(id, unused.standIn(await readFile(importer, 'utf8'), join(importer, '..', source)));
        return id;
      },
    },
    load: { filter: { id: /unused:/ }, handler: (id) => standIns.get(id) },
  };
}
