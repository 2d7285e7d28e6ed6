import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const SAMPLES = fileURLToPath(new URL('./v1/', import.meta.url));

/** The text of a frozen version-1 file. */
export const sample = (name: 'map' | 'rules' | 'finished' | 'overwatch') =>
  readFileSync(`${SAMPLES}${name}.json`, 'utf8');

/** A sample's text after a hand edit. */
export function edited(name: Parameters<typeof sample>[0], edit: (document: any) => unknown): string {
  const document = JSON.parse(sample(name));
  edit(document);
  return JSON.stringify(document, null, 2);
}
