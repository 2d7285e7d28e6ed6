import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '../../../../ui/board/geometry';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { At, Star, Tracer } from '../../../../ui/feel/Effect';
import { angleBetween, scatter } from '../../../../ui/feel/scatter';
import styles from './attack.module.css';
import type { CueOf } from './cues';
import { isMelee, type Look } from './looks';

const CRESCENT = 'M-8-40Q44 0-8 40Q18 0-8-40Z';
const THUMP = 'M-34-16L2-7L-6-22L24 0L-6 22L2 7L-34 16L-22 0Z';
/** How far to one side of its target an attack passes, in pixels. */
const ASIDE = { directHit: 0, graze: 20, miss: 52 };
/** How high a shot arches. */
const LIFTS: Partial<Record<Look, number>> = { rocket: 150, cable: 50, whip: 60 };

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
  const end = endOf(cue, 0);
  const angle = angleBetween(from, end);
  if (look === 'blade' || look === 'fist')
    return (
      <At point={end} className={styles[look]}>
        <path d={look === 'blade' ? CRESCENT : THUMP} style={{ '--toward': `${angle}rad` } as CSSProperties} />
      </At>
    );
  return (
    <>
      {Array.from({ length: look === 'gun' ? 4 : 1 }, (_, round) => (
        <Tracer
          key={round}
          from={from}
          to={endOf(cue, round)}
          lift={LIFTS[look]}
          className={`${styles.shot} ${styles[look]}`}
          style={{ '--round': round } as CSSProperties}
        />
      ))}
      {!isMelee(look) && (
        <At point={{ x: from.x + 24 * Math.cos(angle), y: from.y + 24 * Math.sin(angle) }} look="muzzle">
          <Star />
        </At>
      )}
    </>
  );
}
