import { lettersAfter } from '../../../saves/linkMark';

/** Apart from the link's reader, since every address is tested for it before any game is loaded. */
export const ROSTER_MARK = '#/roster/';

export const isRosterLink = (text: string): boolean => lettersAfter(ROSTER_MARK, text) !== null;
