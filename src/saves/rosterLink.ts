import { BadFile } from './envelope';
import { readRoster } from './readFile';
import type { Roster } from './roster';

const MARK = '#/roster/';
/** What a mail program or a web page puts in when it wraps or quotes a long line. */
const BREAKS = String.raw`\s>\u00AD\u200B`;
const LINK = new RegExp(`${MARK.split('').join(`[${BREAKS}]*`)}([\\w${BREAKS}-]*)`);
/** A link may end at any break, and before any `_` or `-`, which are both letters of it and punctuation. */
const MAY_END = new RegExp(`[${BREAKS}]+|(?=[_-])`);
const MOST_PIECES = 200;
/** Many times the longest real link, and too short to unpack into anything large. */
const MOST_LETTERS = 8000;

async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

/** The whole roster, deflated, in the part of an address that no server sees. */
export async function rosterLink(site: string, roster: Roster): Promise<string> {
  const packed = await through(new TextEncoder().encode(JSON.stringify(roster)), new CompressionStream('deflate'));
  const letters = btoa(String.fromCharCode(...packed))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${site}${MARK}${letters}`;
}

export const isRosterLink = (text: string): boolean => LINK.test(text) && !text.trimStart().startsWith('{');

async function unpack(letters: string): Promise<Uint8Array | null> {
  try {
    const packed = Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(packed, new DecompressionStream('deflate'));
  } catch {
    return null;
  }
}

/** Reads a link from any site, as it comes out of a message: amid other words, or broken across lines. */
export async function readRosterLink(text: string): Promise<Roster> {
  const pieces = LINK.exec(text)?.[1]?.split(MAY_END, MOST_PIECES) ?? [];
  let letters = '';
  for (const piece of pieces) {
    letters += piece;
    if (letters.length > MOST_LETTERS) throw new BadFile('The link is too long to be a roster.');
    const file = await unpack(letters);
    if (file) return readRoster(file);
  }
  throw new BadFile('The link is cut off or damaged. Copy all of it, and try again.');
}
