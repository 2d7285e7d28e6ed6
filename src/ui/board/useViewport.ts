import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { fitted, type Framing, panToward, type BoardView, shows, type Transform } from './framing';
import type { Cell, Geometry } from './geometry';
import { type Gestures, listenForGestures } from './gestures';

interface Viewport {
  frameRef: RefObject<HTMLDivElement | null>;
  sheetRef: RefObject<HTMLDivElement | null>;
  /** Where the board last came to rest. */
  rest: BoardView;
  zoomBy: (factor: number) => void;
  /** Pans just far enough to bring a cell well into view. */
  reveal: (cell: Cell) => void;
}

/**
 * Pans and zooms with a CSS transform, which costs a fraction of an SVG one, and never through React.
 * While `painting`, the main button and a single finger are left to the brush, or to what is being dragged.
 */
export function useViewport(
  geometry: Geometry,
  framing: Framing,
  painting: () => boolean,
  onPan?: () => void,
): Viewport {
  const frameRef = useRef<HTMLDivElement>(null);
  const sheetRef = useRef<HTMLDivElement>(null);
  const [rest, setRest] = useState({ transform: { x: 0, y: 0, k: 1 }, width: 0, height: 0 });
  // The frame's size is kept as it is observed, since asking for it lays the page out once more than it need be.
  const now = useRef({ ...rest, placed: false });
  const gestures = useRef<Gestures>(null);

  const moved = useEffectEvent((transform: Transform, byHand: boolean): void => {
    now.current.transform = transform;
    sheetRef.current?.toggleAttribute('data-gliding', now.current.placed && !byHand);
    frameRef.current?.toggleAttribute('data-panning', byHand);
    if (byHand) onPan?.();
    const { x, y, k } = transform;
    sheetRef.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
  });

  const rested = useEffectEvent((transform: Transform): void => {
    frameRef.current?.removeAttribute('data-panning');
    sheetRef.current?.style.setProperty('--legible', String(Math.min(1.35, Math.max(1, 0.78 / transform.k))));
    setRest({ transform, width: now.current.width, height: now.current.height });
  });

  const show = useEffectEvent((always: boolean): void => {
    if (now.current.width === 0) return;
    if (framing.ifHidden && !always && shows(geometry, framing.cells, { ...now.current, transform: rest.transform }))
      return;
    gestures.current?.moveTo(fitted(geometry, framing, now.current));
  });

  const isPainting = useEffectEvent(painting);

  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return undefined;
    gestures.current = listenForGestures(frame, geometry, { moved, rested, painting: isPainting });
    const observer = new ResizeObserver(() => {
      now.current.width = frame.clientWidth;
      now.current.height = frame.clientHeight;
      show(true);
      now.current.placed = true;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [geometry]);

  useEffect(() => show(false), [framing]);

  const zoomBy = (factor: number): void => {
    gestures.current?.scaleBy(factor);
    onPan?.();
  };
  const reveal = (cell: Cell): void => {
    const [right, down] = panToward(geometry.centreOf(cell), rest);
    if (right !== 0 || down !== 0) gestures.current?.translateBy(right, down);
  };
  return { frameRef, sheetRef, rest, zoomBy, reveal };
}
