import { fileIn, lettersOf } from '../../../saves/linkLetters';
import { lettersAfter } from '../../../saves/linkMark';
import type { Roster } from './roster';
import { ROSTER_MARK } from './rosterMark';

export const rosterLink = (site: string, roster: Roster): string => site + ROSTER_MARK + lettersOf(roster);

/** The file in a link from any site. Throws `BadFile`. */
export const unpackLink = (link: string): Uint8Array => fileIn(lettersAfter(ROSTER_MARK, link) ?? '');
