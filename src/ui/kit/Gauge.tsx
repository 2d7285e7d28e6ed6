import type { ReactNode } from 'react';

/** A Weight as a bar against its limit. What passes the limit is hatched. */
export function Gauge({ weight, limit }: { weight: number | null; limit: number | null }): ReactNode {
  const [carried, most] = weight === null || limit === null ? [0, 0] : [weight, limit];
  const share = (amount: number): string => `${(100 * amount) / Math.max(1, carried, most)}%`;
  return (
    <span className="weight-gauge" aria-hidden>
      <i style={{ width: share(Math.min(carried, most)) }} />
      <i className="over" style={{ width: share(Math.max(0, carried - most)) }} />
    </span>
  );
}
