import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useTimeScale } from '../../store/match/hooks';
import type { Point } from '../board/geometry';
import styles from './travel.module.css';

/** A journey. Each command makes all the cues anew, so it is known by the number of its event, `at`. */
export interface Way {
  at: number;
  points: readonly Point[];
  /** In milliseconds, at the usual pace. */
  duration: number;
  easing: string;
}

/** The same points, with a rise of so many pixels half way between each two. */
export const hops = (points: readonly Point[], rise: number): Point[] =>
  points.flatMap((to, step) => {
    const last = points[step - 1];
    return last ? [{ x: (last.x + to.x) / 2, y: (last.y + to.y) / 2 - rise }, to] : [to];
  });

/** What is inside is already drawn at the end of its way, and is carried there along it. */
export function Carried({ way, children }: { way: Way | undefined; children: ReactNode }): ReactNode {
  const group = useRef<SVGGElement>(null);
  const pace = useTimeScale();
  const setOff = useEffectEvent((): Animation | undefined => {
    if (!way || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const end = way.points.at(-1) ?? { x: 0, y: 0 };
    const frames = way.points.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
    return group.current?.animate(frames, { duration: way.duration * pace, easing: way.easing });
  });
  useLayoutEffect(() => {
    const animation = setOff();
    return () => animation?.cancel();
  }, [way?.at]);
  return (
    <g ref={group} className={styles.travel}>
      {children}
    </g>
  );
}
