// The first script has this file, to read the address, so it imports nothing.
export const MARK = '#/roster/';
/** What a mail program or a web page puts in when it wraps or quotes a long line, and a chat app to escape a letter. */
export const BREAK = String.raw`(?:[\s>\\\u00AD\u200B]|%5C)`;
export const LINK = new RegExp(MARK.split('').join(`${BREAK}*`));

export const isRosterLink = (text: string): boolean => LINK.test(text) && !text.trimStart().startsWith('{');
