import type { Match } from './match';

export const BRANCH_MARK = 'Branch · ';

/** How far a match has got, for a list of games. */
export const progressText = (match: Match): string =>
  `${match.save.parent === null ? '' : BRANCH_MARK}${match.game.telling.listing(match).progress}`;
