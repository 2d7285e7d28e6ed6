import type { Match } from './match';
import { sideName } from './namesakes';

export const matchTitle = (state: Parameters<typeof sideName>[0]): string =>
  `${sideName(state, 0)} against ${sideName(state, 1)}`;

export const roundText = ({ battle }: { battle: { round: number; rounds: number } | null }): string =>
  battle && battle.round > 0 ? `Round ${battle.round} of ${battle.rounds}` : 'Deployment';

export const BRANCH_MARK = 'Branch · ';

/** How far a match has got, for a list of games. */
export const progressText = (match: Match): string =>
  `${match.save.parent === null ? '' : BRANCH_MARK}${match.game.telling.listing(match).progress}`;
