import { readFileSync } from 'node:fs';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The frozen sample of the format. */
export const SAMPLE_OPERATION = read('tests/saves/campaign/operation.json');

/** The example in the manual. */
export const EXAMPLE_OPERATION = /```json\n([^]*?)```/.exec(read('docs/operations.md'))![1]!;

/** The example with each of these texts replaced. */
export const exampleWith = (...swaps: [string, string][]) =>
  swaps.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The example has no ${from}`);
    return text.replace(from, to);
  }, EXAMPLE_OPERATION);
