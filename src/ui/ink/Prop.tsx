import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { Halo, Inked } from './Inked';
import { livery, PAINTED, type Palette, PEN } from './palette';
import type { Drawing } from './shapes';
import { TEAM_COLOURS } from '../kit/TeamName';

interface PropProps {
  drawing: Drawing;
  transform?: string;
  /** Without one, it is teal. */
  side?: Side;
  halo?: boolean;
  palette?: Palette;
}

/** A small drawing on the board. */
export function Prop({ drawing, transform, side, halo, palette = PAINTED }: PropProps): ReactNode {
  return (
    <g {...PEN} style={livery(side === undefined ? '#1c8a83' : TEAM_COLOURS[side])} transform={transform}>
      {halo && <Halo drawings={[drawing]} />}
      <Inked drawing={drawing} palette={palette} />
    </g>
  );
}
