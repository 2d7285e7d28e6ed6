import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Spec } from '../../../engine/tandem/model/terms';
import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';

export const FIGURE_SIZE = 200;

export interface MechFigureProps {
  pack: Pack;
  spec: Pick<Spec, 'drawing' | 'systems'>;
  side: Side;
  unit?: Unit;
  facing?: 'left' | 'right';
  highlight?: string | null;
}

export function MechFigure({ side }: MechFigureProps): ReactNode {
  return <circle className={`side-${side}`} cx={100} cy={100} r={80} fill="var(--team)" />;
}

export function MechPortrait({ className, ...figure }: MechFigureProps & { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox={`0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}`} aria-hidden>
      <MechFigure {...figure} />
    </svg>
  );
}
