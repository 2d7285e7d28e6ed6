import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Seat } from '../../../engine/tandem/pack/terms';

export function Face({ className }: { face: number; seat: Seat; side?: Side; className?: string }): ReactNode {
  return <svg className={className} viewBox="0 0 64 64" aria-hidden />;
}
