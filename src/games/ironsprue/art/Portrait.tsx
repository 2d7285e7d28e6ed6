import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Fitted } from '../../../engine/ironsprue/build/assemble';
import type { Side } from '../../../engine/core/sides';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { lookOf, type WearByPart } from './look';
import { FIGURE_SIZE, MechFigure } from './MechFigure';
import styles from './portrait.module.css';

interface PortraitProps {
  spec: Fitted;
  side: Side;
  wear?: WearByPart;
  className?: string;
}

/** A mech on its own, as large as its container lets it be. */
export function Portrait({ spec, side, wear, className }: PortraitProps): ReactNode {
  return (
    <span className={clsx(styles.portrait, className)} data-testid="portrait">
      <svg viewBox={`0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}`} aria-hidden>
        <MechFigure look={lookOf(spec)} colour={TEAM_COLOURS[side]} wear={wear} />
      </svg>
    </span>
  );
}
