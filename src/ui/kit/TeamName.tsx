import type { ReactNode } from 'react';
import type { Side } from '../../engine/ironsprue/model/terms';

export const TEAM_COLOURS = ['var(--ember-paint)', 'var(--cobalt-paint)'] as const;

/** Words in a side's colour, behind its shape: a disc or a square. */
export function TeamName({ side, children }: { side: Side; children: ReactNode }): ReactNode {
  return (
    <span className={`team-name side-${side}`} data-testid="team-name">
      <span className="clip">{children}</span>
    </span>
  );
}
