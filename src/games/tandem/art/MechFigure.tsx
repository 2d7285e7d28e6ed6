import { memo, type ReactNode, useId } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { Halo, Inked, Rim, Vacant } from '../../../ui/ink/Inked';
import { HIGHLIGHTED, livery, PAINTED, type Palette, PAPER, PEN, WRECKED } from '../../../ui/ink/palette';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { figureOf, type Piece } from './machines/assemble';
import { FIGURE_SIZE as SIZE } from '../../../ui/ink/limbs';
import type { Look } from './machines/lookup';
import { EXHAUST, SPARK, WOUND } from './machines/marks';

/** The side of the square that a figure stands in. */
export const FIGURE_SIZE = SIZE;

type Wear = Partial<Pick<Unit, 'status' | 'underHalf' | 'prone' | 'camouflaged' | 'hidden' | 'jumping' | 'harpoons'>>;

export interface MechFigureProps {
  pack: Pack;
  spec: Look;
  side: Side;
  /** Its damage and conditions are drawn too. */
  unit?: Wear;
  /** By default the first side faces right, and the second left. */
  facing?: 'left' | 'right';
  /** The ID of a system to pick out. */
  highlight?: string | null;
  /** Outlines the figure in paper, so that it reads on any terrain. */
  halo?: boolean;
}

function poseOf({ status, prone, jumping }: Wear): string {
  if (status === 'destroyed') return 'translate(100 128) rotate(62) scale(.8) translate(-100 -110)';
  if (prone) return 'translate(100 130) rotate(-76) scale(.86) translate(-95 -110)';
  return jumping ? 'translate(100 84) rotate(10) scale(.82) translate(-100 -104)' : '';
}

/** What is laid over the armour: blotches for Camouflage, and scorching for damage. */
function Overlay({ id, camouflaged }: { id: string; camouflaged: boolean }): ReactNode {
  return camouflaged ? (
    <pattern id={id} width={36} height={30} patternUnits="userSpaceOnUse" stroke="none">
      <path d="M0 3q9-6 15 1t-2 10T0 15ZM36 3q-8 2-7 7t7 5Z" fill="#5d7a45" />
      <path d="M12 20q8-9 17-3t-1 11t-16-8ZM19 1q8-2 8 4t-7 5Z" fill="#cfd8a8" />
    </pattern>
  ) : (
    <pattern id={id} width={11} height={11} patternUnits="userSpaceOnUse" patternTransform="rotate(35)">
      <path d="M2 0v11" strokeWidth={2.4} opacity={0.5} />
    </pattern>
  );
}

/** A machine from the side, with all that is fitted to it. The caller supplies the `<svg>`. */
export const MechFigure = memo(function MechFigure(props: MechFigureProps): ReactNode {
  const { pack, spec, side, unit = {}, facing = side === 0 ? 'right' : 'left', highlight, halo } = props;
  const overlay = useId();
  const { pieces, wound } = figureOf(pack, spec);
  const wrecked = unit.status === 'destroyed';
  const { camouflaged = false, hidden, underHalf, jumping, harpoons = [] } = wrecked ? ({} as Wear) : unit;
  const overlaid = camouflaged || underHalf;
  const idOf = ({ system }: Piece): string | undefined => (system === null ? undefined : spec.systems[system]);
  // A harpoon disables one of several alike.
  const isDisabled = (piece: Piece): boolean =>
    harpoons.filter(({ system }) => system === idOf(piece)).length >
    spec.systems.slice(0, piece.system ?? 0).filter((id) => id === idOf(piece)).length;
  const paletteOf = (piece: Piece): Palette => {
    if (highlight && idOf(piece) === highlight) return HIGHLIGHTED;
    return wrecked || isDisabled(piece) ? WRECKED : PAINTED;
  };
  const drawings = pieces.map(({ drawing }) => drawing);
  const mirror = facing === 'left' ? `translate(${SIZE} 0) scale(-1 1) ` : '';
  return (
    <g style={livery(TEAM_COLOURS[side])} {...PEN} transform={mirror + poseOf(unit) || undefined}>
      {overlaid && <Overlay id={overlay} camouflaged={camouflaged} />}
      {halo && !hidden && <Halo drawings={drawings} />}
      {!halo && !hidden && <Rim drawings={drawings} />}
      {hidden && <Vacant drawing={drawings.flat()} fill={PAPER} />}
      {jumping && <Inked drawing={EXHAUST} palette={PAINTED} />}
      <g opacity={hidden ? 0.4 : undefined}>
        {pieces.map((piece, layer) => (
          <g key={layer} data-item={idOf(piece)} data-disabled={isDisabled(piece) || undefined}>
            <Inked drawing={piece.drawing} palette={paletteOf(piece)} hatch={overlaid ? overlay : undefined} />
          </g>
        ))}
      </g>
      {underHalf && (
        <g transform={`translate(${wound.join(' ')})`}>
          <Inked drawing={WOUND} palette={PAINTED} />
        </g>
      )}
      {pieces.filter(isDisabled).map(({ spot, system }) => (
        <g key={system} transform={`translate(${spot.join(' ')})`}>
          <Inked drawing={SPARK} palette={PAINTED} />
        </g>
      ))}
    </g>
  );
});

/** A machine on its own, as wide as its container. It is decoration: put its name beside it. */
export function MechPortrait({ className, ...figure }: MechFigureProps & { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox={`-10 -14 ${SIZE + 20} ${SIZE + 20}`} aria-hidden>
      <MechFigure {...figure} />
    </svg>
  );
}
