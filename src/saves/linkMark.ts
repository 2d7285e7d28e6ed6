/** What a mail program or a web page puts in when it wraps or quotes a long line, and a chat app to escape a letter. */
const BREAK = String.raw`(?:[\s>\\\u00AD\u200B]|%5C)`;

/** In a pack's link, between the address of its game's Home and its letters. */
export const PACK_MARK = '/pack/';

/** The letters after a mark such as `#/roster/`, amid other words or broken across lines. Null if this is no such link. */
export function lettersAfter(mark: string, text: string): string | null {
  const found = new RegExp(mark.split('').join(`${BREAK}*`)).exec(text);
  if (!found || text.trimStart().startsWith('{')) return null;
  const rest = text.slice(found.index + found[0].length).replace(new RegExp(BREAK, 'gi'), '');
  return /^[\w-]*/.exec(rest.replace(/%5F/gi, '_'))?.[0] ?? '';
}
