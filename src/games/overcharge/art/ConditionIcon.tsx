import type { ReactNode } from 'react';
import { Badge, type BadgeArt, InlineBadge } from '../../../ui/ink/Badge';
import type { Condition } from '../words/conditions';

const [HARM, HELP, STATE] = ['var(--bad)', 'var(--good)', 'var(--ink)'];

const BADGES: Record<Condition['kind'], BadgeArt> = {
  overheated: { fill: HARM, path: 'M0-5.2L5 3.6H-5ZM0-1.3V.4M0 2.2h.1' },
  downed: { fill: HARM, path: 'M-5 0H-2.5L-1-4L1 4L2.5 0H5' },
  stunned: { fill: HARM, path: 'M1.5-5L-3 .7H3L-1.5 5' },
  prone: { fill: HARM, path: 'M-5 3.5H5M0-5V.5M-3-2L0 1L3-2' },
  falling: { fill: HARM, path: 'M-3.5-4L0-.5L3.5-4M-3.5 .5L0 4L3.5 .5' },
  slowed: { fill: HARM, path: 'M-3-4.5H3L-3 4.5H3Z' },
  exposed: { fill: HARM, path: 'M-1.5-4H-4V.5L-1.5 4M2-4H4V.5L1.5 4M.5-4.5L-.8-1L.8 1' },
  jammed: { fill: HARM, path: 'M-3.3-3.3L3.3 3.3M3.3-3.3L-3.3 3.3' },
  burning: { fill: HARM, path: 'M0 4.5Q-6 2-2-2L-1 0Q-1-3 1-5Q7 3 0 4.5' },
  braced: { fill: HELP, path: 'M-4-4H4V.5L0 4.8L-4 .5Z' },
  shielded: { fill: HELP, path: 'M-4.8 3Q-4.8-4 0-4T4.8 3M0 1.5h.1' },
  flying: { fill: HELP, path: 'M-3.5 4L0 .5L3.5 4M-3.5-.5L0-4L3.5-.5' },
  disengaged: { fill: HELP, path: 'M-4-4V4M-1 0H5M2-3L5 0L2 3' },
  stunProof: { fill: HELP, path: 'M4 1A4 4 0 1 1 2.5-3M3-5V-2.3H.3' },
  engaged: { fill: STATE, path: 'M-4.5-3L-1.2 0L-4.5 3M4.5-3L1.2 0L4.5 3' },
  shutDown: { fill: STATE, path: 'M-2.6-2.6A4 4 0 1 0 2.6-2.6M0-5V0' },
  empty: { fill: STATE, path: 'M-3-4.5V1.5H3.5V4.5M-3 1.5V4.5' },
  stolen: { fill: STATE, path: 'M-4.5-2H4L2-4.3M4.5 2H-4L-2 4.3' },
  captive: { fill: STATE, path: 'M-3.5 0H3.5V4H-3.5ZM-2 0V-2.5Q0-6 2-2.5V0' },
};

/** For the board: 17 across, about the origin. */
export function ConditionIcon({ kind }: Pick<Condition, 'kind'>): ReactNode {
  return <Badge {...BADGES[kind]} />;
}

/** To stand in a line of text, beside the condition's name. */
export function ConditionBadge({ kind }: Pick<Condition, 'kind'>): ReactNode {
  return <InlineBadge {...BADGES[kind]} />;
}
