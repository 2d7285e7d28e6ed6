import type { z } from 'zod';
import { type Operation, operationSchema } from '../../../engine/campaign/operation/operation';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { capitalise } from '../../../engine/core/text';
import { type KeyPath, shortened } from '../../../saves/badFile';
import { conform, isLarge, withoutEchoes } from '../../../saves/conform';
import { refuseRepeatedKeys } from '../../../saves/json';
import { jsonText } from '../../../saves/jsonText';
import type { PackRemark } from '../../../saves/packs/format';
import { type FieldPath, valueAt } from '../../../saves/packs/values';
import { plainWords } from '../../../saves/plainWords';
import { type Edited, FILE_KINDS, type FileInput, readAs, readFile } from '../../../saves/readFile';
import { unknownKeys } from '../../../saves/unknownKeys';
import { didYouMean } from '../words/operation/didYouMean';
import { hintedFaults } from '../words/operation/faults';
import { FaultyOperation } from './faultyOperation';

const fieldPath = (path: KeyPath): FieldPath => path.map((key) => (typeof key === 'number' ? key : String(key)));

const isOtherType = (issues: readonly z.core.$ZodIssue[]): boolean =>
  issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0);

/** Where a value may be written in two ways, its faults are those of the way that it is written in. */
function shapeFaults(document: unknown, issues: readonly z.core.$ZodIssue[], within: FieldPath = []): PackRemark[] {
  return withoutEchoes(issues).flatMap((issue) => {
    const at = [...within, ...fieldPath(issue.path)];
    const meant = issue.code === 'invalid_union' && issue.errors.find((each) => !isOtherType(each));
    if (meant) return shapeFaults(document, meant, at);
    const [typed, key] = [valueAt(document, at), at.at(-1)];
    const values = 'values' in issue ? issue.values : 'options' in issue ? (issue.options ?? []) : [];
    const known = values.map((value) => ({ id: String(value) }));
    const hint = typeof typed === 'string' ? didYouMean(typed, known) : '';
    const subject = typeof key === 'number' ? `Item ${key + 1}` : `"${key ?? ''}"`;
    if (typed === undefined) return { at, message: `${subject} is missing.` };
    if (issue.code === 'invalid_union' && known.length > 0)
      return { at, message: `${subject} must be one of "${values.join('", "')}".${hint}` };
    const message = issue.message.startsWith('must') ? `${subject} ${issue.message}` : capitalise(issue.message);
    return { at, message: `${message}.${hint}` };
  });
}

/** An operation of the right shape. It may be a draft, with faults. Throws `BadFile`. */
export function readOperation(input: FileInput): Edited<Operation> {
  const file = readAs('operation', input);
  const { document, text } = file;
  const { ignored, misses } = unknownKeys(operationSchema, document, FILE_KINDS.operation);
  const misspelt = misses.map(([path, likely]) => ({
    at: fieldPath(path),
    meant: [...fieldPath(path).slice(0, -1), likely].join(),
    message: `There is no key "${shortened(String(path.at(-1)))}". Did you mean "${likely}"?`,
  }));
  if (isLarge(document) && misses.length === 0) conform(operationSchema, document, FILE_KINDS.operation);
  const read =
    isLarge(document) && misses.length > 0 ? undefined : operationSchema.safeParse(document, { error: plainWords });
  const told = new Set(misspelt.map(({ meant }) => meant));
  const misshapen = shapeFaults(document, read?.error?.issues ?? []).filter(({ at }) => !told.has(at.join()));
  if (!read?.success || misses.length > 0) throw new FaultyOperation(file, [...misspelt, ...misshapen]);
  refuseRepeatedKeys(text);
  return { value: read.data, ignored };
}

/** Throws `BadFile` unless the operation that was read from `input` can be played under the pack. */
export function refuseFaulty(pack: Pack, operation: Operation, input: FileInput): void {
  const faults = hintedFaults(pack, operation);
  if (faults.length > 0) throw new FaultyOperation(readFile(input), faults);
}

export function readSoundOperation(pack: Pack, input: FileInput): Edited<Operation> {
  const read = readOperation(input);
  refuseFaulty(pack, read.value, input);
  return read;
}

/** As a file holds it. Empty lists that may be left out are, so that it is short enough to read. */
export function operationText(operation: Operation): string {
  const isNeeded = (key: string): boolean => ['scenes', 'approaches', 'zones'].includes(key);
  const brief = JSON.stringify(operationSchema.parse(operation), (key, value: unknown) =>
    Array.isArray(value) && value.length === 0 && !isNeeded(key) ? undefined : value,
  );
  return jsonText(JSON.parse(brief));
}
