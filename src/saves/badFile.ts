import { messageOf } from './messageOf';

/** A file that cannot be used. The message is for the person who chose it. */
export class BadFile extends Error {}

/** Tells of an error that is not `BadFile`, so that nobody goes looking for its cause in their file. */
export const ownFault = (error: unknown): string =>
  `This is a fault in Ironsprue, not in anything that you gave it: ${messageOf(error)}`;

/** Says what went wrong, and whose fault it is: the file's, the browser's or our own. */
export function reasonFor(error: unknown): string {
  if (error instanceof BadFile) return error.message;
  return error instanceof DOMException ? 'The browser could not read it.' : ownFault(error);
}

const MOST_FAULTS = 5;

/** The first few faults as one message, a line each. */
export function faulty(what: string, faults: readonly string[]): BadFile {
  const more = faults.length > MOST_FAULTS ? [`And ${faults.length - MOST_FAULTS} more.`] : [];
  return new BadFile([`This ${what} is not sound.`, ...faults.slice(0, MOST_FAULTS), ...more].join('\n'));
}

export type KeyPath = readonly PropertyKey[];

const LONGEST_KEY = 60;

/** A key as a message may quote it. */
export const shortened = (key: string): string => (key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}…` : key);

/** A place in a file, such as `heads[1].armor`. */
export const placeOf = (path: KeyPath): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortened(String(key))}`))
    .join('')
    .slice(1);
