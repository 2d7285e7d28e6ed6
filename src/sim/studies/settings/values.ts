import { readDiceSum } from '../../../engine/core/dice';
import type { PackFormat } from '../../../saves/packs/format';
import { readTyped, shapeAt } from '../../../saves/packs/shapes';
import type { BasePack } from '../../../saves/packs/values';
import { oneOf } from '../../../saves/sheets/cells';
import { gist } from '../../../saves/sheets/columns';
import { NO, quoted, YES } from '../../../saves/sheets/text';
import type { Setting, SettingValue } from './settings';

/** A setting, with what is needed to tell which values it may take. */
export interface Placed {
  format: PackFormat;
  pack: BasePack;
  setting: Setting;
}

/** What was read, or else a sentence that says why it could not be. */
export type Read<T> = T | { fault: string };

export const isFault = (read: object): read is { fault: string } => 'fault' in read;

/** The most values from one end of a range to the other. */
const LONGEST_RANGE = 1000;

export function choicesOf({ format, pack, setting }: Placed): SettingValue[] {
  const shape = shapeAt(format.schema, pack, setting.path);
  return shape.kind === 'keyword' ? shape.keywords : [false, true];
}

function readChoice(placed: Placed, text: string): Read<{ value: SettingValue }> {
  const spellings = (choice: SettingValue): string[] =>
    typeof choice === 'boolean' ? (choice ? YES : NO) : [String(choice), placed.format.names.keyword(choice)];
  const choices = choicesOf(placed);
  const value = choices.find((choice) => spellings(choice).map(gist).includes(gist(text)));
  return value === undefined
    ? { fault: `Enter ${oneOf(choices.map((choice) => spellings(choice)[0] ?? ''))}.` }
    : { value };
}

function readValue(placed: Placed, text: string): Read<{ value: SettingValue }> {
  const { format, pack, setting } = placed;
  const refused = (reason: string): { fault: string } => ({
    fault: `${setting.name} cannot be ${quoted(text)}. ${reason}`,
  });
  if (setting.kind === 'choice') {
    const read = readChoice(placed, text);
    return isFault(read) ? refused(read.fault) : read;
  }
  const read = readTyped(format.schema, pack, setting.path, text.replace(/^d/i, '1d').replace(/\.0+$/, ''));
  if ('error' in read) return refused(read.error);
  return read.value === undefined ? refused('Enter a value.') : { value: read.value as SettingValue };
}

/** A value as a whole number that can be stepped, and the way back. Dice step by their bonus. */
export function stepsOf(value: SettingValue): { at: number; dice: string; valueAt: (at: number) => SettingValue } {
  const sum = typeof value === 'string' ? readDiceSum(value) : null;
  if (!sum) return { at: Number(value), dice: '', valueAt: typeof value === 'string' ? String : (at) => at };
  const dice = `${sum.count}d${sum.sides}`;
  return { at: sum.bonus, dice, valueAt: (at) => `${dice}${at > 0 ? '+' : ''}${at || ''}` };
}

/** From the lower end to the higher, whichever was typed first. */
export function readRange(placed: Placed, low: string, high: string, step = 1): Read<SettingValue[]> {
  const { name } = placed.setting;
  const [first, last] = [readValue(placed, low.trim()), readValue(placed, high.trim())];
  if (isFault(first)) return first;
  if (isFault(last)) return last;
  const [from, to] = [stepsOf(first.value), stepsOf(last.value)];
  if (typeof first.value === 'boolean' || Number.isNaN(from.at))
    return { fault: `${name} is a choice, and has no range.` };
  if (from.dice !== to.dice) return { fault: `A range of ${name} keeps its dice and moves their bonus: 1d6..1d6+3.` };
  if (step < 1) return { fault: 'A step is 1 or more.' };
  const length = Math.floor(Math.abs(to.at - from.at) / step) + 1;
  if (length > LONGEST_RANGE) return { fault: `A range of ${name} may hold at most ${LONGEST_RANGE} values.` };
  return Array.from({ length }, (_, place) => from.valueAt(Math.min(from.at, to.at) + place * step));
}

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .trim()
    .replace(/^[[({]|[\])}]$/g, '');

/** The two ends of `2..5`, `2 to 5` or `2-5`. Between dice a hyphen is a minus sign. */
export function endsOf(text: string): [string, string] | undefined {
  const [, low, high] =
    /^(.+?)\s*(?:\.{2,3}|\sto\s)\s*(.+)$/i.exec(plain(text)) ??
    /^([-−–]?\d+)\s*[-−–—]\s*([-−–]?\d+)$/.exec(plain(text)) ??
    [];
  return low && high ? [low, high] : undefined;
}

function readPiece(placed: Placed, piece: string): Read<SettingValue[]> {
  const [, range = piece, step] = /^(.+?)\s*(?:\sby\s|\sstep\s|[:/])\s*(\d+)$/i.exec(piece) ?? [];
  const ends = endsOf(range);
  if (ends) return readRange(placed, ...ends, Number(step ?? 1));
  const read = readValue(placed, piece);
  return isFault(read) ? read : [read.value];
}

/** A list such as `2, 3, 4`, `2 3 4` or `20..40 by 5`, in the order typed, with no value twice. */
export function readValues(placed: Placed, text: string): Read<SettingValue[]> {
  const isSpaced = (piece: string): boolean => placed.setting.kind !== 'choice' && /^(\S*\d\s+)+\S*\d$/.test(piece);
  const pieces = plain(text)
    .split(/[,;]/)
    .map((piece) => piece.trim())
    .flatMap((piece) => (isSpaced(piece) && !/d.*\s[+−-]/i.test(piece) ? piece.split(/\s+/) : piece))
    .filter(Boolean);
  const values = new Set<SettingValue>();
  for (const piece of pieces) {
    const read = readPiece(placed, piece);
    if (isFault(read)) return read;
    for (const value of read) values.add(value);
  }
  return values.size > 0 ? [...values] : { fault: `Give the values of ${placed.setting.name} to try, such as 2,3,4.` };
}
