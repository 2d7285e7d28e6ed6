import type { ReactNode } from 'react';
import { Badge, type BadgeArt, InlineBadge } from '../../../ui/ink/Badge';
import type { ConditionKind } from '../words/conditions';

const [HARM, HELP, READY] = ['var(--bad)', 'var(--good)', 'var(--ink)'];

const BADGES: Record<ConditionKind, BadgeArt> = {
  prone: { fill: HARM, path: 'M-5 3.5H5M-3.5 0h.1M-1 .5H2L4-3' },
  held: { fill: HARM, path: 'M-2-4.5V4.5M2-4.5V4.5M-4.5-2H4.5M-4.5 2H4.5' },
  harpooned: { fill: HARM, path: 'M-4 4L3.5-3.5M-1.5-3.5H3.5V1.5M-4 1H-1V4' },
  inCover: { fill: HELP, path: 'M-4.5 3.5V-3H4.5V3.5ZM-4.5 .2H4.5M0-3V0' },
  camouflaged: { fill: HELP, path: 'M-4 4Q-5-4 4-4Q4 5-4 4L1-1' },
  hidden: { fill: HELP, path: 'M-5-1.5Q0 3.5 5-1.5M0 1.5V4M-3.2 .5L-4.5 2.5M3.2 .5L4.5 2.5' },
  airborne: { fill: HELP, path: 'M0 1.5V-5M-3-2L0-5L3-2M-3 4.5h.1M0 5h.1M3 4.5h.1' },
  drone: { fill: HELP, path: 'M0-4V4M-4 0H4' },
  carrying: { fill: READY, path: 'M-4-4H4V0H-4ZM-3 4.5L0 2.5L3 4.5' },
  turret: { fill: READY, path: 'M-4-2.5H5M-4-1.3H0M-1-1L-4 4M-1-1L2 4' },
  aiming: { fill: READY, path: 'M-4.5-2V-4.5H-2M2-4.5H4.5V-2M4.5 2V4.5H2M-2 4.5H-4.5V2M0 0h.1' },
  overwatch: { fill: READY, path: 'M0 4.5L-5-2Q0-6.5 5-2ZM0-1.2h.1' },
};

/** For the board: 17 across, about the origin. */
export function ConditionIcon({ kind }: { kind: ConditionKind }): ReactNode {
  return <Badge {...BADGES[kind]} />;
}

/** To stand in a line of text, beside the condition's name. */
export function ConditionBadge({ kind }: { kind: ConditionKind }): ReactNode {
  return <InlineBadge {...BADGES[kind]} />;
}
