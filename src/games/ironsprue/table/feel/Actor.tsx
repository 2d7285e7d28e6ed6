import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Cue } from './cues';
import { bearing } from './bearing';
import { Token, type TokenProps } from '../../board/Token';
import { Jolt } from '../../../../ui/feel/Jolt';
import styles from './actor.module.css';

/** How far a mech is thrown along the line of a blow, in pixels: a lunge, a flinch or a recoil. */
const JOLTS: Partial<Record<Cue['kind'], number>> = { swing: 22, impact: 7, shot: -5 };

/** A token that moves as its latest cue has it. */
export function Actor({ cues, ...token }: TokenProps & { cues: readonly Cue[] }): ReactNode {
  const cue = cues.findLast((each) => 'mech' in each && each.mech === token.mech.id);
  const [jolt, angle] = cue && 'from' in cue ? [JOLTS[cue.kind] ?? 0, bearing(cue.from, cue.hex)] : [0, 0];
  const nth = cue?.nth ?? 0;
  return (
    <Jolt far={jolt} angle={angle} nth={nth}>
      <Token {...token} figureClassName={clsx(cue?.kind === 'step' && [styles.step, nth % 2 === 1 && styles.odd])} />
    </Jolt>
  );
}
