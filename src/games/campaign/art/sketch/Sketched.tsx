import { Fragment, type ReactNode, useId } from 'react';
import { mix, PEN } from '../../../../ui/ink/palette';
import { FIGURE_SIZE, MechFigure } from '../../../ironsprue/art/MechFigure';
import type { Sketch } from './marks';
import { CREAM, FIRE, INK, LAMP } from './tints';

type Tint = (colour: string) => string;

interface Brush {
  scale: number;
  fill: Tint;
  stroke: Tint;
  hatch: string;
}

function painted(sketch: Sketch, brush: Brush): ReactNode {
  if (!sketch) return null;
  if (Array.isArray(sketch)) return sketch.map((part, key) => <Fragment key={key}>{painted(part, brush)}</Fragment>);
  switch (sketch.kind) {
    case 'path': {
      const { d, fill, stroke, width, opacity } = sketch;
      const paint = {
        fill: fill ? brush.fill(fill) : 'none',
        stroke: stroke ? (stroke === INK ? brush.stroke : brush.fill)(stroke) : 'none',
      };
      // An outline grows more slowly than its shape, so near and far look drawn with one pen.
      return (
        <path d={d} style={paint} strokeWidth={width > 1 ? width : width / brush.scale ** 0.6} opacity={opacity} />
      );
    }
    case 'hatch':
      return <path d={sketch.d} fill={`url(#${brush.hatch})`} stroke="none" />;
    case 'text': {
      const { text, x, y, size, fill } = sketch;
      const style = { fill: brush.fill(fill), font: `700 ${size}px var(--condensed, sans-serif)` };
      return (
        <text x={x} y={y} style={style} stroke="none" textAnchor="middle">
          {text}
        </text>
      );
    }
    case 'mech':
      return (
        <g transform={`translate(${-FIGURE_SIZE / 2} ${6 - FIGURE_SIZE})`}>
          <MechFigure look={{ ...sketch.look, paint: brush.fill(CREAM) }} colour={brush.fill(sketch.colour)} />
        </g>
      );
    case 'placed':
      return (
        <g transform={sketch.transform}>{painted(sketch.sketch, { ...brush, scale: brush.scale * sketch.scale })}</g>
      );
    case 'veiled': {
      const fill: Tint = (colour) =>
        colour === LAMP || colour === FIRE ? colour : brush.fill(mix(sketch.colour, sketch.percent, colour));
      return painted(sketch.sketch, { ...brush, fill, stroke: sketch.lines ? fill : brush.stroke });
    }
  }
}

/** A sketch in its own colours, which are the same in both themes. The caller supplies the `<svg>`. */
export function Sketched({ sketch }: { sketch: Sketch }): ReactNode {
  const hatch = useId();
  const plain: Tint = (colour) => colour;
  return (
    <g {...PEN}>
      <pattern id={hatch} width={3.2} height={3.2} patternUnits="userSpaceOnUse" patternTransform="rotate(35)">
        <path d="M1 0V4" strokeWidth={0.5} opacity={0.45} />
      </pattern>
      {painted(sketch, { scale: 1, fill: plain, stroke: plain, hatch })}
    </g>
  );
}
