/** Apart from the link's reader, since every address is tested for it before any game is loaded. */
export const ROSTER_MARK = '#/tandem/roster/';
