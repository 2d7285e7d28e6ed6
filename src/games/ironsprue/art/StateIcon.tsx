import type { ReactNode } from 'react';
import { Badge, type BadgeArt } from '../../../ui/ink/Badge';
import type { StateKind } from '../words/states';

const ICONS: Record<StateKind, BadgeArt> = {
  locked: { fill: 'var(--bad)', path: 'M0-6V-2M0 6V2M-6 0H-2M6 0H2M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4' },
  braced: { fill: 'var(--ink)', path: 'M0-5L4-3.500V0Q4 3.500 0 5Q-4 3.500-4 0V-3.500Z' },
  prepared: { fill: 'var(--good)', path: 'M-4-1L0-4L4-1M-4 4L0 1L4 4' },
  overwatch: { fill: 'var(--ink)', path: 'M-5.500 0Q0-6 5.500 0Q0 6-5.500 0M0-.5V.5' },
  prone: { fill: 'var(--muted)', path: 'M0-5V2M-3-1L0 2L3-1M-4 4.500H4' },
  enraged: { fill: 'var(--bad)', path: 'M1.500-5.500L-3 .5H3L-1.500 5.500' },
  slowed: { fill: 'var(--caution)', path: 'M-3.500-4.500H3.500L-3.500 4.500H3.500Z' },
  exposed: {
    fill: 'var(--caution)',
    path: 'M-1-4.700L-4-3.500V0Q-4 3-1.500 4.500M2-4.300L4-3.500V0Q4 3 1.500 4.500M1-3L-1 0H1L0 2.500',
  },
  critical: { fill: 'var(--caution)', path: 'M0-4.500V1M0 4V4.200' },
};

export function StateIcon({ kind }: { kind: StateKind }): ReactNode {
  return <Badge {...ICONS[kind]} />;
}
