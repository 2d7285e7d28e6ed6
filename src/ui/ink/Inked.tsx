import { memo, type ReactElement } from 'react';
import { type Coat, coatsOf } from './coats';
import { HIGHLIGHT, INK, mix, type Palette, PAPER } from './palette';
import { silhouetteOf } from './paths';
import type { Drawing, Vertex } from './shapes';

function painted({ tone, finish, d }: Coat, key: number, palette: Palette, hatch = ''): ReactElement {
  if (tone === 'line') return <path key={key} d={d} fill="none" strokeWidth={0.8} />;
  if (tone === 'ink') return <path key={key} d={d} fill={INK} stroke="none" />;
  if (tone === 'decal') return <path key={key} d={d} fill={PAPER} stroke="none" />;
  if (finish === 'hatch') return <path key={key} d={d} fill={`url(#${hatch})`} />;
  const fill = finish === 'shade' ? mix(palette[tone], 70, INK) : palette[tone];
  return <path key={key} d={d} style={{ fill }} stroke={finish === 'face' ? 'none' : undefined} />;
}

/** A drawing in flat fills and fine lines, inside a heavier outline. `hatch` is a pattern to lay over its armor. */
export const Inked = memo(function Inked(props: { drawing: Drawing; palette: Palette; hatch?: string }): ReactElement {
  const { drawing, palette, hatch } = props;
  return (
    <>
      <path d={silhouetteOf(drawing)} fill={INK} strokeWidth={2.6} />
      {coatsOf(drawing, hatch !== undefined).map((coat, key) => painted(coat, key, palette, hatch))}
    </>
  );
});

/** An outline in paper to lay under drawings, so that they read on any terrain. */
export function Halo({ drawings }: { drawings: readonly Drawing[] }): ReactElement {
  return <path d={drawings.map(silhouetteOf).join('')} fill={PAPER} stroke={PAPER} strokeWidth={12} />;
}

const RIM = { stroke: 'light-dark(transparent, #7d8699)', strokeWidth: 5 };

/** In the dark theme, ink alone would not part a figure from the page. */
export function Rim({ drawings }: { drawings: readonly Drawing[] }): ReactElement {
  return <path d={drawings.map(silhouetteOf).join('')} fill="none" stroke="none" style={RIM} />;
}

/** The dashed place where a part was. The fill covers the inner half of every dash, leaving only the outer edge. */
export function Vacant(props: { drawing: Drawing; fill?: string }): ReactElement {
  const d = silhouetteOf(props.drawing);
  return (
    <>
      <path d={d} fill="none" stroke="var(--muted)" strokeWidth={3.4} strokeDasharray="4 3.5" strokeLinecap="butt" />
      <path d={d} fill={props.fill ?? 'var(--card)'} stroke={props.fill ?? 'var(--card)'} strokeWidth={0.4} />
    </>
  );
}

const BLUEPRINT = { line: '#7f97b3', fill: 'color-mix(in srgb, var(--cool) 60%, var(--card))' };

/** Where a part is yet to go: paler and bluer than a lost one, and marked with a plus at `spot`. */
export function Placeholder({ drawing, spot, lit }: { drawing: Drawing; spot: Vertex; lit: boolean }): ReactElement {
  const d = silhouetteOf(drawing);
  const [line, fill] = lit ? [INK, HIGHLIGHT] : [BLUEPRINT.line, BLUEPRINT.fill];
  return (
    <g stroke={line}>
      <path d={d} fill="none" strokeWidth={2.2} strokeDasharray="2.4 1.8" strokeLinecap="butt" />
      <path d={d} fill={fill} stroke={fill} strokeWidth={0.4} />
      <path d={`M${spot[0] - 3} ${spot[1]}h6m-3-3v6`} strokeWidth={1.3} />
    </g>
  );
}
