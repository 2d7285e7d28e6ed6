import type { Side } from '../../core/sides';

export const PLAYERS: Side = 0;
export const GM: Side = 1;

export const DECISION_KINDS = [
  'briefing',
  'preparation',
  'reserves',
  /** An operation's scene waits for an approach. */
  'scene',
  /** The GM has the floor. */
  'gm',
  /** A single check waits for its roll, or a challenge for its next round. */
  'check',
  'push',
  'rest',
  'refit',
  /** A battle is about to begin. */
  'muster',
  /** It is being fought at Ironsprue's table. */
  'battle',
  'debrief',
  'downtime',
  'reward',
] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export interface Decision {
  kind: DecisionKind;
  side: Side;
}
