import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { distance } from '../../../../engine/core/square';
import { useTimeScale } from '../../../../store/match/hooks';
import type { Point } from '../../../../ui/board/geometry';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { Jolt } from '../../../../ui/feel/Jolt';
import { angleBetween } from '../../../../ui/feel/scatter';
import { SQUARE_DWELL } from '../../words/dwell';
import type { Cue, CueOf } from './cues';
import styles from './effects.module.css';

type Journey = CueOf<'walk' | 'leap' | 'slide'>;

/** How high a mech rises between two squares, in pixels. */
const RISE = { walk: 7, leap: 130, slide: 0 };

/** The points that a journey passes, with its rise half way between each two squares. */
function pointsOf({ kind, from, route }: Journey): Point[] {
  const centres = [from, ...route].map(squareCentre);
  return centres.flatMap((to, step) => {
    const last = centres[step - 1];
    return last ? [{ x: (last.x + to.x) / 2, y: (last.y + to.y) / 2 - RISE[kind] }, to] : [to];
  });
}

/** What is inside is already drawn at the end of its latest journey, and is carried there along the route. */
export function Travel({ cues, children }: { cues: readonly Cue[]; children: ReactNode }): ReactNode {
  const journey = cues.findLast((cue) => 'route' in cue);
  const group = useRef<SVGGElement>(null);
  const pace = useTimeScale();
  const setOff = useEffectEvent((): Animation | undefined => {
    if (!journey || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const points = pointsOf(journey);
    const end = points.at(-1) ?? { x: 0, y: 0 };
    const frames = points.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
    const walks = journey.kind === 'walk';
    const duration = SQUARE_DWELL * (walks ? journey.route.length : 3) * pace;
    return group.current?.animate(frames, { duration, easing: walks ? 'linear' : 'ease-in-out' });
  });
  // Each command makes all the cues anew, so a journey is known by its event.
  useLayoutEffect(() => {
    const animation = setOff();
    return () => animation?.cancel();
  }, [journey?.at]);
  return (
    <g ref={group} className={styles.travel}>
      {children}
    </g>
  );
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
