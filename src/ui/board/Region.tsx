import { memo, type ReactNode } from 'react';
import type { Hex } from '../../engine/core/hex';
import { centreOf, pointText, regionPath } from './layout';

/** A set of hexes, outlined as one shape. `look` is its classes in `board.css`. */
export const Region = memo(function Region({
  hexes,
  look,
  fill,
}: {
  hexes: readonly Hex[];
  look: string;
  fill?: string;
}): ReactNode {
  return (
    hexes.length > 0 && <path className={`region ${look}`} data-region={look} style={{ fill }} d={regionPath(hexes)} />
  );
});

/** The hexes that may be picked: yellow, and dotted for those who cannot tell. */
export function ChoiceRegion({ hexes }: { hexes: readonly Hex[] }): ReactNode {
  return (
    <>
      <Region hexes={hexes} look="choices" />
      <path className="choice-dots" d={hexes.map((hex) => `M${pointText(centreOf(hex))}h0`).join('')} />
    </>
  );
}
