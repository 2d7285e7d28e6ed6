import { Fragment } from 'react';
import type { ReactElement } from 'react';
import { HIGHLIGHT, INK, mix, PAPER } from './palette';
import type { Palette } from './palette';
import { litFaceOf, pathOf, silhouetteOf } from './paths';
import type { Drawing, Point, Shape, Tone } from './shapes';

const SHADED: readonly Tone[] = ['team', 'deep', 'trim', 'steel', 'iron'];
const ARMOR: readonly Tone[] = ['team', 'deep', 'pale'];

function inked(shape: Shape, palette: Palette, hatch: string | undefined): ReactElement {
  const d = pathOf(shape);
  if (shape.tone === 'line') return <path d={d} fill="none" strokeWidth={0.8} />;
  if (shape.tone === 'ink') return <path d={d} fill={INK} stroke="none" />;
  if (shape.tone === 'decal') return <path d={d} fill={PAPER} stroke="none" />;
  const fill = palette[shape.tone];
  const face = SHADED.includes(shape.tone) ? litFaceOf(shape) : null;
  return (
    <>
      <path d={d} style={{ fill: face ? mix(fill, 70, INK) : fill }} />
      {face && <path d={face} style={{ fill }} stroke="none" />}
      {hatch && ARMOR.includes(shape.tone) && <path d={d} fill={`url(#${hatch})`} />}
    </>
  );
}

/** A drawing in flat fills and fine lines, inside a heavier outline. `hatch` is a pattern to lay over its armor. */
export function Inked(props: { drawing: Drawing; palette: Palette; hatch?: string }): ReactElement {
  return (
    <>
      <path d={silhouetteOf(props.drawing)} fill={INK} strokeWidth={2.6} />
      {props.drawing.map((shape, index) => (
        <Fragment key={index}>{inked(shape, props.palette, props.hatch)}</Fragment>
      ))}
    </>
  );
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
export function Placeholder({ drawing, spot, lit }: { drawing: Drawing; spot: Point; lit: boolean }): ReactElement {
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
