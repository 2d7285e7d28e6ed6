import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { BadFile, placeOf } from '../../../saves/badFile';
import type { Envelope } from '../../../saves/envelope';
import type { PackRemark } from '../../../saves/packs/format';
import { type FieldPath, valueAt } from '../../../saves/packs/values';
import { counted } from '../../../saves/words';
import { MOST_LISTED } from '../words/operation/faults';
import { placeInWords } from '../words/operation/place';

/** A fault or a piece of advice, with its place in words, as a path into its file, and as a line. */
export interface FiledRemark {
  place: string;
  path: string;
  line: number;
  message: string;
}

/** Gives the line of the value at a path or, if it is missing, of what should hold it. */
function linesIn(text: string): (at: FieldPath) => number {
  const root = parseTree(text);
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  const offsetOf = (at: FieldPath): number =>
    root && at.length > 0 ? (findNodeAtLocation(root, [...at])?.offset ?? offsetOf(at.slice(0, -1))) : 0;
  return (at) => {
    const offset = offsetOf(at);
    return breaks.findIndex((index) => index >= offset) + 1 || breaks.length + 1;
  };
}

/** The first of these remarks, in the order of the file. It may be an operation, or a pack that holds some. */
export function filed({ document, text }: Envelope, remarks: readonly PackRemark[]): FiledRemark[] {
  if (remarks.length === 0) return [];
  const lineOf = linesIn(text);
  const placeAt = (at: FieldPath): string => {
    if (at[0] !== 'operations') return placeInWords(document, at);
    const operation = valueAt(document, at.slice(0, 2));
    return `${String(valueAt(operation, ['name']))}: ${placeInWords(operation, at.slice(2))}`;
  };
  return remarks
    .slice(0, MOST_LISTED)
    .map(({ at, message }) => ({ place: placeAt(at), path: placeOf(at), line: lineOf(at), message }))
    .sort((one, other) => one.line - other.line);
}

export const remarkText = ({ place, path, line, message }: FiledRemark): string =>
  `${place} (line ${line}, ${path}): ${message}`;

/** Names every fault at once. */
export class FaultyOperation extends BadFile {
  readonly faults: FiledRemark[];

  constructor(file: Envelope, remarks: readonly PackRemark[], subject = 'This operation has') {
    const faults = filed(file, remarks);
    const more = remarks.length > faults.length ? [`And ${remarks.length - faults.length} more.`] : [];
    super([`${subject} ${counted(remarks.length, 'fault')}.`, ...faults.map(remarkText), ...more].join('\n'));
    this.faults = faults;
  }
}
