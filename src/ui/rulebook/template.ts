import type { Pack } from '../../engine/ironsprue/pack/pack';
import { counted, numeral, signed } from '../../saves/words';
import { literal } from './markdown';
import { TABLES } from '../../games/ironsprue/words/rulebook/tables';

/** An `if` with no other inside it, so that nested ones are settled from the inside out. */
const CHOICE = /\{\{if ([\w.]+)=(\w+)\}\}((?:(?!\{\{if ).)*?)\{\{end\}\}/s;
const PLACEHOLDER = /\{\{([\w.]+)(?::([^{}]+))?\}\}/g;

const FORMATS: Record<string, (value: number) => string> = {
  bonus: (dice) => counted(dice, 'bonus die', 'bonus dice'),
  penalty: (dice) => counted(dice, 'penalty die', 'penalty dice'),
  signed,
};

function valueAt(pack: Pack, path: string): string | number {
  let value: unknown = { ...pack.numbers, options: pack.options, name: pack.name };
  for (const key of path.split('.')) value = (value as Record<string, unknown> | undefined)?.[key];
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw new RangeError(`a rules pack has no value "${path}"`);
}

function settleChoices(template: string, pack: Pack): string {
  const settled = template.replace(CHOICE, (_, path: string, wanted: string, branches: string) => {
    const [ifSo = '', ifNot = ''] = branches.split('{{else}}');
    return String(valueAt(pack, path)) === wanted ? ifSo : ifNot;
  });
  return settled === template ? settled : settleChoices(settled, pack);
}

function placeholderText(pack: Pack, path: string, format?: string): string {
  const generated = path === 'table' && TABLES[format ?? ''];
  if (generated) return generated(pack);
  const value = valueAt(pack, path);
  if (typeof value === 'string') return literal(value);
  if (format === undefined) return numeral(value);
  const [one = '', many] = format.split('/');
  return FORMATS[format]?.(value) ?? counted(value, one, many);
}

/**
 * Fills a page of the rules from a pack. A path leads into the pack's numbers, or begins with `options`.
 *
 * - `{{game.rounds}}` is the value, and `{{name}}` the pack's name.
 * - `{{game.rounds:round}}` and `{{melee.pushHexes:hex/hexes}}` add a noun that agrees with it.
 * - `{{conditions.locked:bonus}}`, `:penalty` and `:signed` are the `FORMATS`.
 * - `{{table:pilots}}` is one of the `TABLES`.
 * - `{{if options.height=hazardous}}…{{else}}…{{end}}` keeps one branch. The `else` is optional.
 */
export function fill(template: string, pack: Pack): string {
  return settleChoices(template, pack).replace(PLACEHOLDER, (_, path: string, format?: string) =>
    placeholderText(pack, path, format),
  );
}
