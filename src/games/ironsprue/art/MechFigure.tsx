import { memo, type ReactElement, useId } from 'react';
import type { Location } from '../../../engine/ironsprue/pack/build';
import type { Look, WearByPart } from './look';
import { FIGURE_SIZE as SIZE } from './mech/assemble';
import { Halo, Inked, Placeholder, Vacant } from '../../../ui/ink/Inked';
import { HIGHLIGHT, HIGHLIGHTED, livery, PAINTED, PAPER, PEN, WRECKED } from '../../../ui/ink/palette';
import { silhouetteOf } from '../../../ui/ink/paths';
import { posed } from './mech/poses';

/** The side of the square that a figure fits in, centred, with its feet just above the bottom edge. */
export const FIGURE_SIZE = SIZE;

/** Where a leader line should touch a part, in the figure's box. */
export function partAnchor(look: Look, part: Location): { x: number; y: number } {
  const [x, y] = posed(look).pieces[part].spot;
  return { x, y };
}

const BACK_TO_FRONT: readonly Location[] = ['back', 'legs', 'core', 'head', 'leftArm', 'rightArm'];

interface MechFigureProps {
  look: Look;
  /** The team's colour: any CSS colour. */
  colour: string;
  wear?: WearByPart;
  /** A lost part is a dashed outline, or is gone and leaves a stump. */
  lostAs?: 'outline' | 'gone';
  highlight?: Location | null;
  /** Outlines the figure in paper, so that it reads on any terrain. */
  halo?: boolean;
  onPartClick?: (part: Location) => void;
  onPartHover?: (part: Location | null) => void;
}

function sameFields(a: object = {}, b: object = {}): boolean {
  const others = new Map(Object.entries(b));
  return Object.keys(a).length === others.size && Object.entries(a).every(([key, value]) => others.get(key) === value);
}

/** A figure is a few hundred paths, so a look or wear that is rebuilt with the same values must not redraw it. */
function sameFigure(a: MechFigureProps, b: MechFigureProps): boolean {
  return (
    sameFields(a.look, b.look) &&
    sameFields(a.wear, b.wear) &&
    sameFields({ ...a, look: b.look, wear: b.wear }, { ...b, wear: b.wear })
  );
}

/** A mech from the front, its right arm on the viewer's left. The caller supplies the `<svg>`. */
export const MechFigure = memo(function MechFigure(props: MechFigureProps): ReactElement {
  const { look, colour, wear, lostAs = 'outline', highlight, halo, onPartClick, onPartHover } = props;
  const hatch = useId();
  const { pieces, shared, blasted } = posed(look, wear, lostAs);
  const wrecked = wear?.core === 'lost';
  const palette = wrecked ? WRECKED : PAINTED;
  const damaged = (part: Location): boolean => wear?.[part] === 'damaged';
  const vacant = (part: Location): boolean => part !== 'core' && wear?.[part] === 'lost' && lostAs === 'outline';

  function body(part: Location): ReactElement {
    const { drawing, spot, placeholder } = pieces[part];
    const lit = part === highlight;
    if (vacant(part)) return <Vacant drawing={drawing} fill={lit ? HIGHLIGHT : undefined} />;
    const holed = damaged(part) || (wrecked && part === 'core');
    return (
      <>
        {placeholder && <Placeholder drawing={placeholder} spot={spot} lit={lit} />}
        {lit && <path d={silhouetteOf(drawing)} fill="none" stroke={HIGHLIGHT} strokeWidth={9} opacity={0.7} />}
        <Inked
          drawing={holed ? blasted[part] : drawing}
          palette={lit ? HIGHLIGHTED : palette}
          hatch={damaged(part) ? hatch : undefined}
        />
      </>
    );
  }

  return (
    <g style={livery(colour, look.paint)} {...PEN}>
      {BACK_TO_FRONT.some(damaged) && (
        <pattern id={hatch} width={9} height={9} patternUnits="userSpaceOnUse" patternTransform="rotate(-40)">
          <rect width={4} height={9} fill={PAPER} stroke="none" opacity={0.85} />
        </pattern>
      )}
      {halo && (
        <Halo drawings={[...Object.values(pieces), shared].flatMap((piece) => (piece ? [piece.drawing] : []))} />
      )}
      {BACK_TO_FRONT.map((part) => (
        <g
          key={part}
          data-part={part}
          data-wear={pieces[part].placeholder ? 'unchosen' : (wear?.[part] ?? 'whole')}
          data-item={pieces[part].item}
          cursor={onPartClick && 'pointer'}
          onClick={onPartClick && (() => onPartClick(part))}
          onPointerEnter={onPartHover && (() => onPartHover(part))}
          onPointerLeave={onPartHover && (() => onPartHover(null))}
        >
          {body(part)}
        </g>
      ))}
      {shared && (
        <g data-item={shared.item} pointerEvents={onPartClick || onPartHover ? 'none' : undefined}>
          <Inked drawing={shared.drawing} palette={palette} />
        </g>
      )}
    </g>
  );
}, sameFigure);
