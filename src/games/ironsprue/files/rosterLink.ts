import { BadFile } from '../../../saves/badFile';
import { BREAK, LINK, MARK } from './isRosterLink';
import type { Roster } from './roster';

/** Many times the longest real link. Words that follow a link look like more of it, so no more than this is read. */
const MOST_LETTERS = 16_000;

/** The whole roster, deflated, in the part of an address that no server sees. */
export async function rosterLink(site: string, roster: Roster): Promise<string> {
  const { lettersOf } = await import('./linkLetters');
  return `${site}${MARK}${lettersOf(JSON.stringify(roster))}`;
}

/** The file in a link from any site, as it comes out of a message: amid other words, or broken across lines. */
export async function unpackLink(text: string): Promise<Uint8Array> {
  const mark = LINK.exec(text);
  const rest = mark ? text.slice(mark.index + mark[0].length) : '';
  const [letters = ''] = /^[\w-]*/.exec(rest.replace(new RegExp(BREAK, 'gi'), '').replace(/%5F/gi, '_')) ?? [];
  const { fileIn } = await import('./linkLetters');
  const file = fileIn(letters.slice(0, MOST_LETTERS));
  if (file) return file;
  throw new BadFile(
    letters.length > MOST_LETTERS
      ? 'The link is too long to be a roster.'
      : 'The link is cut off or damaged. Copy all of it, and try again.',
  );
}
