import { fileIn, inflated, lettersOf } from '../../../saves/linkLetters';
import { lettersAfter } from '../../../saves/linkMark';
import { bytesOfBase64url } from '../../../saves/zlib';
import { withUnderscores } from './droppedUnderscores';
import type { Roster } from './roster';
import { ROSTER_MARK } from './isRosterLink';

/** The whole roster, deflated, in the part of an address that no server sees. */
export const rosterLink = (site: string, roster: Roster): string => `${site}${ROSTER_MARK}${lettersOf(roster)}`;

/** The file in a link from any site. Links of the first release are in base64url, where zlib begins with "e". */
export function unpackLink(text: string): Uint8Array {
  const letters = lettersAfter(ROSTER_MARK, text) ?? '';
  if (!letters.startsWith('e')) return fileIn(letters);
  return fileIn(letters, 'roster', (old) => inflated(bytesOfBase64url(old)) ?? withUnderscores(old));
}
