import type { ReactNode } from 'react';
import type { TrayDie } from '../../games/ironsprue/words/trayNotes';

/** A die 32 across, about the origin. */
export function DieShape({ face, sides, role, rerolled }: TrayDie): ReactNode {
  return (
    <g className={`die ${role} ${role === 'hit' && face === 20 ? 'natural' : ''}`}>
      {sides === 20 ? (
        <>
          <path className="die-body" d="M0-15L13-7.500V7.500L0 15L-13 7.500V-7.500Z" />
          <path className="die-facets" d="M0-15L13 7.500H-13Z" />
        </>
      ) : (
        <rect className="die-body" x={-12.5} y={-12.5} width={25} height={25} rx={5} />
      )}
      <text y={5.5}>{face}</text>
      {rerolled !== undefined && (
        <g className="reroll" transform="translate(-11 -10)">
          <title>Enraged rerolled a {rerolled}</title>
          <circle r={7.5} />
          <text y={3.5}>{rerolled}</text>
        </g>
      )}
    </g>
  );
}

export function Die(die: TrayDie): ReactNode {
  return (
    <svg className="die-box" viewBox="-16 -16 32 32" role="img" aria-label={`d${die.sides}: ${die.face}`}>
      <DieShape {...die} />
    </svg>
  );
}
