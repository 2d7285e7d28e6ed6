import { type ReactElement, type ReactNode, useId } from 'react';
import { type Hex, hexAt } from '../../../engine/core/hex';
import { INK } from '../../ink/palette';
import { scatter } from '../scatter';
import { centreOf, cornerOf, HEX_RADIUS, hexPath, type Land, outlineOf, type Soil } from './hexes';
import styles from './landscape.module.css';
import { across, line, moved, polar } from './outline';
import { terrace } from './Terrace';

const PEN = { fill: 'none', strokeLinejoin: 'round', strokeLinecap: 'round' } as const;

/** Three sides of each hex, so that no line is drawn twice. */
const gridOf = ({ hexes, has }: Land): string =>
  hexes
    .flatMap((hex) =>
      [0, 1, 2]
        .filter((side) => has(across(hex, side)))
        .map((side) => line(cornerOf(hex, side), cornerOf(hex, side + 1))),
    )
    .join('');

/** A few specks of grit, so that bare ground reads as ground. */
function grit(hex: Hex): string {
  if (scatter(hex, 0) > 0.3) return '';
  const at = polar(centreOf(hex), 17, scatter(hex, 1) * 2 * Math.PI);
  return (
    line(at, moved(at, 4, 0)) + line(moved(at, -4, 3), moved(at, -3, 3)) + line(moved(at, 3, 4), moved(at, 4.5, 4))
  );
}

function Clipped({ to, children }: { to: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={to} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  );
}

interface Scenery {
  land: Land;
  soil: Soil;
  /** The hexes with nothing on them. */
  bare: readonly Hex[];
  /** What lies flat on a level, under the grid. */
  lying: (level: number) => ReactNode;
  standing: ReactNode;
}

/** A hex map's terraces and grid, with a game's scenery. It is slow to work out, so keep it. */
export function landscape({ land, soil, bare, lying, standing }: Scenery): ReactElement {
  const edge = outlineOf(land.hexes);
  return (
    <g {...PEN} aria-hidden="true" pointerEvents="none">
      <path d={edge} fill={soil.shaded} stroke={INK} strokeWidth={1.5} transform="translate(0 8)" />
      <path d={edge} fill={soil.tint(0)} />
      <Clipped to={edge}>
        {Array.from({ length: Math.max(...land.hexes.map(land.levelOf)) + 1 }, (_, level) => (
          <g key={level}>
            {level > 0 && terrace(land, soil, level)}
            {lying(level)}
          </g>
        ))}
      </Clipped>
      <path d={gridOf(land)} stroke={INK} strokeOpacity={0.17} />
      <path d={bare.map(grit).join('')} stroke={INK} strokeOpacity={0.25} strokeWidth={1.2} />
      <path d={edge} stroke={INK} strokeWidth={2} />
      {standing}
      <path className={styles.dusk} d={edge} />
    </g>
  );
}

export const SAMPLE = hexAt(1, 1);

/** The hex `SAMPLE` on its own, with what is drawn on it, for a legend. */
export function Sample({ soil, children }: { soil: Soil; children: ReactNode }): ReactElement {
  const { x, y } = centreOf(SAMPLE);
  const reach = HEX_RADIUS + 5;
  const viewBox = `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`;
  return (
    <svg {...PEN} viewBox={viewBox} width={32} height={32} aria-hidden="true">
      <path d={hexPath(SAMPLE)} fill={soil.tint(0)} stroke={INK} strokeOpacity={0.5} strokeWidth={1.5} />
      {children}
    </svg>
  );
}
