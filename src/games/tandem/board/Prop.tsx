import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { Halo, Inked } from '../../../ui/ink/Inked';
import { livery, PAINTED, PEN } from '../../../ui/ink/palette';
import type { Drawing } from '../../../ui/ink/shapes';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';

interface PropProps {
  drawing: Drawing;
  transform?: string;
  /** Without one, it has the box's own colour. */
  side?: Side;
  halo?: boolean;
}

/** A small drawing on the board. */
export function Prop({ drawing, transform, side, halo }: PropProps): ReactNode {
  return (
    <g {...PEN} style={livery(side === undefined ? '#1c8a83' : TEAM_COLOURS[side])} transform={transform}>
      {halo && <Halo drawings={[drawing]} />}
      <Inked drawing={drawing} palette={PAINTED} />
    </g>
  );
}
