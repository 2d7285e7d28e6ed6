import type { CSSProperties, ReactNode } from 'react';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { Cue } from './cues';
import { bearing } from './bearing';
import './motion.css';

/** How far a mech is thrown along the line of a blow, in pixels: a lunge, a flinch or a recoil. */
const JOLTS: Partial<Record<Cue['kind'], number>> = { swing: 22, impact: 7, shot: -5 };

/** Moves a token's figure as its latest cue has it. */
export function Actor({
  mech,
  cues,
  children,
}: {
  mech: MechId;
  cues: readonly Cue[];
  children: ReactNode;
}): ReactNode {
  const cue = cues.findLast((each) => 'mech' in each && each.mech === mech);
  const [jolt, angle] = cue && 'from' in cue ? [JOLTS[cue.kind] ?? 0, bearing(cue.from, cue.hex)] : [0, 0];
  const motion = cue?.kind === 'step' ? 'step' : jolt === 0 ? '' : 'jolt';
  return (
    <g
      className={`actor ${motion} ${cue && cue.nth % 2 === 1 ? 'odd' : ''}`}
      style={{ '--jolt': `${jolt * Math.cos(angle)}px ${jolt * Math.sin(angle)}px` } as CSSProperties}
    >
      {children}
    </g>
  );
}
