import type { ReactNode } from 'react';
import { distance } from '../../../../engine/core/square';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { Carried, hops } from '../../../../ui/feel/Carried';
import { Jolt } from '../../../../ui/feel/Jolt';
import { angleBetween } from '../../../../ui/feel/scatter';
import { SQUARE_DWELL } from '../../words/dwell';
import type { Cue } from './cues';

/** How high a mech rises between two squares, in pixels. */
const RISE = { walk: 7, leap: 130, slide: 0 };

/** What is inside is already drawn at the end of its latest journey, and is carried there along the route. */
export function Travel({ cues, children }: { cues: readonly Cue[]; children: ReactNode }): ReactNode {
  const journey = cues.findLast((cue) => 'route' in cue);
  const walks = journey?.kind === 'walk';
  const way = journey && {
    at: journey.at,
    points: hops([journey.from, ...journey.route].map(squareCentre), RISE[journey.kind]),
    duration: SQUARE_DWELL * (walks ? journey.route.length : 3),
    easing: walks ? 'linear' : 'ease-in-out',
  };
  return <Carried way={way}>{children}</Carried>;
}

/** How far a cue throws its mech along its line, in pixels: a lunge, a recoil or a flinch. */
function joltOf(cue: Cue | undefined): number {
  if (cue?.kind === 'harm') return cue.cause === 'graze' ? 3 : 10;
  if (cue?.kind === 'attack') return distance(cue.from, cue.square) === 1 ? 20 : -6;
  return cue?.kind === 'grab' ? 18 : 0;
}

/** A token that moves as its own cues have it. */
export function Actor({ cues, children }: { cues: readonly Cue[]; children: ReactNode }): ReactNode {
  const cue = cues.at(-1);
  const angle =
    cue && 'square' in cue && 'from' in cue ? angleBetween(squareCentre(cue.from), squareCentre(cue.square)) : 0;
  return (
    <Travel cues={cues}>
      <Jolt far={joltOf(cue)} angle={angle} nth={cue?.nth ?? 0}>
        {children}
      </Jolt>
    </Travel>
  );
}
