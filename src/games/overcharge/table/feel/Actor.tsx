import type { ReactNode } from 'react';
import { Carried, hops, type Way } from '../../../../ui/feel/Carried';
import { Jolt } from '../../../../ui/feel/Jolt';
import { angleBetween } from '../../../../ui/feel/scatter';
import { HEX_DWELL } from '../../words/dwell';
import type { Cue, CueOf } from './cues';
import styles from './effects.module.css';

type Journey = CueOf<'walk' | 'fly' | 'slide' | 'hop' | 'eject'>;

/** How high it rises on the way, in pixels, how long it takes, and how it gathers speed. */
const LEAPS = {
  fly: [46, 480, 'ease-in-out'],
  slide: [0, 300, 'cubic-bezier(.1,.8,.3,1)'],
  hop: [34, 320, 'ease-in-out'],
  eject: [150, 520, 'ease-in-out'],
} as const;

function wayOf({ kind, way, at }: Journey): Way {
  const points = way.map(({ body }) => body);
  const size = way.at(-1)?.size ?? 1;
  const [rise, duration, easing] =
    kind === 'walk' ? [3 + 2 * size, HEX_DWELL * (way.length - 1), 'linear'] : LEAPS[kind];
  return { at, points: hops(points, rise), duration, easing };
}

/** What is inside goes along its unit's latest journey. After a teleport it fades in. */
export function Travel({ cues, children }: { cues: readonly Cue[]; children: ReactNode }): ReactNode {
  const last = cues.findLast((cue) => 'way' in cue || cue.kind === 'teleport');
  return (
    <Carried way={last && 'way' in last ? wayOf(last) : undefined}>
      <g className={last?.kind === 'teleport' ? styles.arriving : undefined}>{children}</g>
    </Carried>
  );
}

/** How far a cue throws its unit, in pixels, and along which angle: a lunge, a recoil, a flinch or a sidestep. */
function joltOf(cue: Cue | undefined): [far: number, angle: number] {
  if (cue?.kind === 'fall' || cue?.kind === 'collapse' || cue?.kind === 'trauma') return [9, Math.PI / 2];
  if (!cue || !('from' in cue)) return [0, 0];
  const { from, to, kind } = cue;
  const angle = angleBetween(from.ground, to.ground);
  const gap = Math.hypot(to.ground.x - from.ground.x, to.ground.y - from.ground.y);
  if (kind === 'dodge') return [24, angle + Math.PI / 2];
  if (kind === 'attack') return [gap < 30 * (1 + from.size + to.size) ? 20 : -8, angle];
  if (kind === 'rodeo') return [0.8 * gap, angle];
  return [kind === 'harm' ? 13 - 2 * to.size : kind === 'glance' ? 2 : 0, angle];
}

/** A token that moves as its own cues have it. */
export function Actor({ cues, children }: { cues: readonly Cue[]; children: ReactNode }): ReactNode {
  const cue = cues.findLast(({ kind }) => kind !== 'note');
  const [far, angle] = joltOf(cue);
  return (
    <Travel cues={cues}>
      <Jolt far={far} angle={angle} nth={cue?.nth ?? 0}>
        {children}
      </Jolt>
    </Travel>
  );
}
