import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Unit } from '../../../engine/overcharge/model/unit';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { Halo, Inked, Rim } from '../../../ui/ink/Inked';
import { FIGURE_SIZE } from '../../../ui/ink/limbs';
import { HIGHLIGHTED, livery, type Palette, PEN } from '../../../ui/ink/palette';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { piecesOf } from './machines/assemble';
import type { Look } from './machines/lookup';
import { TRIM } from './paints';

type Wear = Partial<
  Pick<Unit, 'status' | 'gear' | 'prone' | 'shutDown' | 'braced' | 'altitude' | 'fallen' | 'partner' | 'downed'>
>;

export interface FigureProps {
  pack: Pack;
  spec: Look;
  side: Side;
  /** What it has lost is left out, and its conditions are drawn. */
  unit?: Wear;
  /** Its Heat is over its Cap. */
  overheated?: boolean;
  /** By default the first side faces right, and the second left. */
  facing?: 'left' | 'right';
  /** The ID of a weapon or system to pick out. */
  highlight?: string | null;
  /** Outlines the figure in paper, so that it reads on any terrain. */
  halo?: boolean;
}

interface AssemblyProps extends FigureProps {
  palette: Palette;
  pose: string;
  behind?: ReactNode;
  children?: ReactNode;
}

/** A body with the gear that it still has, posed and painted. */
export function Assembly(props: AssemblyProps): ReactNode {
  const { pack, spec, side, unit, highlight, halo, palette, pose, behind, children } = props;
  const { facing = side === 0 ? 'right' : 'left' } = props;
  const pieces = piecesOf(pack, spec).filter(({ slot }) => {
    const gear = slot === null ? undefined : unit?.gear?.[slot];
    return !gear || (!gear.destroyed && gear.thrownTo === null);
  });
  const Outline = halo ? Halo : Rim;
  const mirror = facing === 'left' ? `translate(${FIGURE_SIZE} 0) scale(-1 1) ` : '';
  return (
    <g style={livery(TEAM_COLOURS[side], TRIM)} {...PEN} transform={mirror + pose || undefined}>
      <Outline drawings={pieces.map(({ drawing }) => drawing)} />
      {behind}
      {pieces.map(({ drawing, slot }, layer) => {
        const item = slot === null ? undefined : spec.gear[slot];
        return (
          <g key={slot ?? `body ${layer}`} data-item={item}>
            <Inked drawing={drawing} palette={highlight && item === highlight ? HIGHLIGHTED : palette} />
          </g>
        );
      })}
      {children}
    </g>
  );
}
