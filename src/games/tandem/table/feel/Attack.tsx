import type { ReactNode } from 'react';
import type { Point } from '../../../../ui/board/geometry';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { angleBetween, scatter } from '../../../../ui/feel/scatter';
import { Shot, Swing } from '../../../../ui/feel/Weapons';
import type { CueOf } from './cues';
import type { Look } from './looks';

/** How far to one side of its target an attack passes, in pixels. */
const ASIDE = { directHit: 0, graze: 20, miss: 52 };

/** A graze clips the edge of its target, and a miss flies on past it. */
function endOf({ from, square, result, at }: CueOf<'attack'>, round: number): Point {
  const { x, y } = squareCentre(square);
  const along = angleBetween(squareCentre(from), { x, y });
  const [aside, beyond] = [
    ASIDE[result] * Math.sign(scatter(at)) + 7 * scatter(at + round),
    result === 'miss' ? 70 : 0,
  ];
  return {
    x: x + beyond * Math.cos(along) - aside * Math.sin(along),
    y: y - 6 + beyond * Math.sin(along) + aside * Math.cos(along),
  };
}

/** A blow or a shot on its way. */
export function Attack({ cue, look }: { cue: CueOf<'attack'>; look: Look }): ReactNode {
  const centre = squareCentre(cue.from);
  const from = { x: centre.x, y: centre.y - 8 };
  if (look === 'blade' || look === 'fist') return <Swing from={from} to={endOf(cue, 0)} look={look} />;
  return <Shot from={from} to={(round) => endOf(cue, round)} look={look} />;
}
