import { counted, numeral } from '../../saves/words';
import { literal } from './markdown';

export interface TemplateData {
  /** What a placeholder's path leads into: the pack's numbers. */
  values: object;
  /** The game's own ways to put a number into words, by name. */
  formats: Record<string, (value: number) => string>;
  /** A table made from the pack, in Markdown. */
  table: (name: string) => string | undefined;
}

/** An `if` with no other inside it, so that nested ones are settled from the inside out. */
const CHOICE = /\{\{if ([\w.]+)=(\w+)\}\}((?:(?!\{\{if ).)*?)\{\{end\}\}/s;
const PLACEHOLDER = /\{\{([\w.]+)(?::([^{}]+))?\}\}/g;

function valueAt(data: TemplateData, path: string): string | number {
  let value: unknown = data.values;
  for (const key of path.split('.')) value = (value as Record<string, unknown> | undefined)?.[key];
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw new RangeError(`a rules pack has no value "${path}"`);
}

function settleChoices(template: string, data: TemplateData): string {
  const settled = template.replace(CHOICE, (_, path: string, wanted: string, branches: string) => {
    const [ifSo = '', ifNot = ''] = branches.split('{{else}}');
    return String(valueAt(data, path)) === wanted ? ifSo : ifNot;
  });
  return settled === template ? settled : settleChoices(settled, data);
}

function placeholderText(data: TemplateData, path: string, format?: string): string {
  const generated = path === 'table' && data.table(format ?? '');
  if (generated) return generated;
  const value = valueAt(data, path);
  if (typeof value === 'string') return literal(value);
  if (format === undefined) return numeral(value);
  const [one = '', many] = format.split('/');
  return data.formats[format]?.(value) ?? counted(value, one, many);
}

/**
 * Fills in a page of the rules.
 *
 * - `{{game.rounds}}` is the value at that path.
 * - `{{game.rounds:round}}` and `{{melee.pushHexes:hex/hexes}}` add a noun that agrees with it.
 * - `{{conditions.locked:bonus}}` is put into words by the one of the `formats` with that name.
 * - `{{table:pilots}}` is the table of that name.
 * - `{{if options.height=hazardous}}…{{else}}…{{end}}` keeps one branch. The `else` is optional.
 */
export function fill(template: string, data: TemplateData): string {
  return settleChoices(template, data).replace(PLACEHOLDER, (_, path: string, format?: string) =>
    placeholderText(data, path, format),
  );
}
