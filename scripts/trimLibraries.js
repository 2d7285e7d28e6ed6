// Two libraries tie in a feature that the page never uses, in a way that tree shaking cannot undo. Cutting those ties
// takes about 15 kB of gzipped script off every table.

/** @type {{ file: string, cuts: [RegExp, string][] }[]} */
const TRIMS = [
  {
    // Every schema carries the code that would write it out as JSON Schema.
    file: '/zod/v4/classic/schemas.js',
    cuts: [
      [/^ *inst\._zod\.processJSONSchema = .*processors\.\w+Processor\(.*;$/gm, ''],
      [/jsonSchema: \{[^}]*\},/g, ''],
      [/toJSONSchema\(params\) \{\s*return .*\s*\},/g, ''],
    ],
  },
  {
    // It can animate a zoom, with all of D3's transitions, easings and colours. The board animates its own.
    file: '/d3-zoom/dist/d3-zoom.mjs',
    cuts: [
      [/^import .* from 'd3-(interpolate|transition)';$/gm, ''],
      [/interpolate = interpolateZoom/g, 'interpolate'],
      [/selection\.interrupt\(\)/g, 'selection'],
      [/^ *interrupt\(this\);$/gm, ''],
    ],
  },
];

/**
 * The build fails if a cut no longer finds its place, as it might after an upgrade.
 * @returns {import('vite').Plugin}
 */
export const trimLibraries = () => ({
  name: 'trim-libraries',
  apply: 'build',
  transform(source, id) {
    const trim = TRIMS.find(({ file }) => id.endsWith(file));
    if (!trim) return null;
    const code = trim.cuts.reduce((text, [cut, left]) => {
      if (text.search(cut) < 0) this.error(`${trim.file} has changed: nothing in it matches ${cut}.`);
      return text.replace(cut, left);
    }, source);
    return { code, map: null };
  },
});
