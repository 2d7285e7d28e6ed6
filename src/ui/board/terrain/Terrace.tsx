import type { ReactElement } from 'react';
import { INK } from '../../ink/palette';
import type { Point } from '../geometry';
import { scatter } from '../scatter';
import type { Land, Soil } from './hexes';
import { between, type BorderPoint, gap, line, moved, outline, polygon, segments } from './outline';

/** How deep the cliff face is for a drop of 0, 1, 2... levels. It must leave the hex below in view. */
const FACE_DEPTHS = [0, 9, 15, 20, 22, 23, 24, 25, 26, 27];

interface Rim extends BorderPoint {
  /** Where this level's face meets the one below. */
  foot: Point;
  /** Levels from this rim down to the ground outside. */
  drop: number;
}

/** A tall cliff is a stack of bands, one for each level, that hangs from the highest rim. */
function rimOf(land: Land, level: number, point: BorderPoint): Rim {
  if (!land.has(point.outside)) return { ...point, foot: point, drop: 0 };
  const above = land.levelOf(point.inside) - level;
  return {
    ...point,
    ...moved(point, 0, FACE_DEPTHS[above] ?? 0),
    foot: moved(point, 0, FACE_DEPTHS[above + 1] ?? 0),
    drop: level - land.levelOf(point.outside),
  };
}

function cracks(from: Rim, to: Rim): string {
  return [0.17, 0.5, 0.83]
    .map((share, index) => {
      const foot = between(from.foot, to.foot, share);
      const height = 0.35 + 0.65 * scatter(from.inside, index + from.outside);
      return line(foot, between(foot, between(from, to, share), height));
    })
    .join('');
}

/** Where the face is out of view, ticks point downhill, longer for a greater drop. */
function hachures(from: Rim, to: Rim): string {
  const length = gap(from, to);
  const reach = (2.5 + 2.5 * Math.min(from.drop, to.drop, 3)) / length;
  return [0.125, 0.375, 0.625, 0.875]
    .map((share) => between(from, to, share))
    .map((start) => line(start, moved(start, (to.y - from.y) * reach, (from.x - to.x) * reach)))
    .join('');
}

/** All the ground at one level or higher, as a slab. Slabs are drawn from the lowest up. */
export function terrace(land: Land, soil: Soil, level: number): ReactElement {
  const loops = outline(
    land.hexes.filter((hex) => land.levelOf(hex) >= level),
    land.has,
  ).map((loop) => loop.map((point) => rimOf(land, level, point)));
  const drawn = { lit: '', shaded: '', marks: '', feet: '' };
  for (const [from, to] of loops.flatMap(segments)) {
    if (from.drop === 0 && to.drop === 0) continue;
    if (to.x < from.x - 1) {
      drawn[to.y > from.y + 1 ? 'shaded' : 'lit'] += polygon([from, to, to.foot, from.foot]);
      drawn.feet += line(from, from.foot, to.foot, to);
      drawn.marks += cracks(from, to);
    } else if (from.drop > 0 && to.drop > 0 && land.levelOf(from.inside) === level) {
      drawn.marks += hachures(from, to);
    }
  }
  const shadow = loops.map((loop) => polygon(loop.map(({ foot, drop }) => moved(foot, 4 * drop, 2 * drop)))).join('');
  return (
    <g>
      <path d={shadow} fill={INK} stroke={INK} strokeWidth={5} opacity={0.13} />
      <path d={drawn.lit} fill={soil.lit} />
      <path d={drawn.shaded} fill={soil.shaded} />
      <path d={drawn.marks + drawn.feet} stroke={INK} strokeWidth={0.9} strokeOpacity={0.55} />
      <path d={loops.map(polygon).join('')} fill={soil.tint(level)} stroke={INK} strokeWidth={1.5} />
    </g>
  );
}
