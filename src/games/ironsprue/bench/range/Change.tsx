import type { ReactNode } from 'react';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import type { AttackOutcome } from './trials/outcome';

/** Whether more is better for the build on trial. */
export type Better = 1 | -1;

interface Between<T> {
  /** The second build's. */
  from: T;
  to: T;
  better: Better;
}

interface ChangeProps extends Between<number> {
  noise?: number;
  places?: number;
}

/** The gap between two figures as they are shown, left out when it is no larger than `noise`. */
export function Change({ from, to, better, noise = 0, places = 1 }: ChangeProps): ReactNode {
  const by = Number(to.toFixed(places)) - Number(from.toFixed(places));
  if (by === 0 || Math.abs(to - from) <= noise) return null;
  return (
    <small className={by * better > 0 ? 'good' : 'bad'}>
      ({by > 0 ? '+' : '−'}
      {Math.abs(by).toFixed(places)})
    </small>
  );
}

/** The two outcomes, and which figure of them is compared. */
type Outcomes<Of> = Between<AttackOutcome | undefined> & { of: Of };

export function DamageChange({ from, to, of, better }: Outcomes<'dealt' | 'taken'>): ReactNode {
  if (!from || !to) return null;
  const mean = (outcome: AttackOutcome): number => meanDamage(outcome[of]?.damage ?? []);
  // Damage spreads over about as much as its mean, so a sampled mean is off by about twice the margin of a chance.
  const noise = (outcome: AttackOutcome): number => 2 * (outcome.margin ?? 0) * mean(outcome);
  return <Change from={mean(from)} to={mean(to)} noise={noise(from) + noise(to)} better={better} />;
}

/** In whole percentage points. */
export function ChanceChange({ from, to, of, better }: Outcomes<(outcome: AttackOutcome) => number>): ReactNode {
  if (!from || !to) return null;
  const noise = 100 * Math.hypot(from.margin ?? 0, to.margin ?? 0);
  return <Change from={100 * of(from)} to={100 * of(to)} noise={noise} better={better} places={0} />;
}
