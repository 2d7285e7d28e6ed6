import { fileIn, lettersOf } from './linkLetters';
import { lettersAfter } from './linkMark';

interface Links {
  mark: string;
  link: (site: string, roster: object) => string;
  /** The file in a link from any site. Throws `BadFile`. */
  unpack: (link: string) => Uint8Array;
}

/** Links that hold a roster just as its file does, after a game's mark. */
export const plainLinks = (mark: string): Links => ({
  mark,
  link: (site, roster) => site + mark + lettersOf(roster),
  unpack: (link) => fileIn(lettersAfter(mark, link) ?? ''),
});
