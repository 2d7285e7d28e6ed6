import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Hex } from '../../engine/core/hex';
import { unfetched } from '../kit/late';
import type { Gestures } from './gestures';
import { BOARD_HEIGHT, BOARD_WIDTH, centreOf, type Point } from './layout';

/** A request to bring hexes into view; none means the whole board. Each new object is a new request. */
export interface Framing {
  hexes: readonly Hex[];
  /** Stay put if they are all in view already. */
  ifHidden?: boolean;
  /** The largest scale to show them at. */
  closest?: number;
}

/** The board is scaled by `k`, and its corner put at `x` and `y` in the frame. */
export interface Transform {
  x: number;
  y: number;
  k: number;
}

export const inFrame = ({ x, y, k }: Transform, point: Point): [number, number] => [x + k * point.x, y + k * point.y];

type Box = [[number, number], [number, number]];

const WHOLE: Box = [
  [0, 0],
  [BOARD_WIDTH, BOARD_HEIGHT],
];

/** A strip along the top of the frame that is kept clear for a caption of two lines. */
const HEADROOM = 52;

function boxAround(hexes: readonly Hex[], margin: number): Box {
  if (hexes.length === 0) return WHOLE;
  const xs = hexes.map((hex) => centreOf(hex).x);
  const ys = hexes.map((hex) => centreOf(hex).y);
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

function fitted([[left, top], [right, bottom]]: Box, width: number, fullHeight: number, closest = 1): Transform {
  const height = fullHeight - HEADROOM;
  const whole = Math.min(width / BOARD_WIDTH, height / BOARD_HEIGHT);
  const scale = Math.max(whole, Math.min(closest, width / (right - left), height / (bottom - top)));
  const place = (view: number, board: number, middle: number): number =>
    board * scale <= view
      ? (view - board * scale) / 2
      : Math.min(0, Math.max(view - board * scale, view / 2 - middle * scale));
  return {
    x: place(width, BOARD_WIDTH, (left + right) / 2),
    y: HEADROOM + place(height, BOARD_HEIGHT, (top + bottom) / 2),
    k: scale,
  };
}

function shows({ x, y, k }: Transform, [[left, top], [right, bottom]]: Box, width: number, height: number): boolean {
  return x + k * left >= 0 && y + k * top >= HEADROOM && x + k * right <= width && y + k * bottom <= height;
}

export interface Viewport {
  frameRef: RefObject<HTMLDivElement | null>;
  sheetRef: RefObject<HTMLDivElement | null>;
  /** Where the board last came to rest, and how large the frame was. */
  rest: { transform: Transform; width: number; height: number };
  zoomBy: (factor: number) => void;
  /** Pans just far enough to bring a hex well into view. */
  reveal: (hex: Hex) => void;
}

/**
 * Pans and zooms with a CSS transform, which costs a fraction of an SVG one, and never through React.
 * While `painting`, the main button and a single finger are left to the brush.
 */
export function useViewport(framing: Framing, onPan?: () => void, painting = false): Viewport {
  const frameRef = useRef<HTMLDivElement>(null);
  const sheetRef = useRef<HTMLDivElement>(null);
  const [rest, setRest] = useState({ transform: { x: 0, y: 0, k: 1 }, width: 0, height: 0 });
  // The frame's size is kept as it is observed, since asking for it lays the page out once more than it need be.
  const now = useRef({ ...rest, placed: false });
  // Their code comes after the board is first drawn, and until then it is only framed.
  const gestures = useRef<Gestures>(null);

  const moved = useEffectEvent((transform: Transform, byHand: boolean): void => {
    now.current.transform = transform;
    sheetRef.current?.classList.toggle('gliding', now.current.placed && !byHand);
    frameRef.current?.classList.toggle('panning', byHand);
    if (byHand) onPan?.();
    sheetRef.current?.style.setProperty(
      'transform',
      `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`,
    );
  });

  const rested = useEffectEvent((transform: Transform): void => {
    frameRef.current?.classList.remove('panning');
    sheetRef.current?.style.setProperty('--legible', String(Math.min(1.35, Math.max(1, 0.78 / transform.k))));
    setRest({ transform, width: now.current.width, height: now.current.height });
  });

  const show = useEffectEvent((always: boolean): void => {
    const { width, height } = now.current;
    if (width === 0) return;
    if (framing.ifHidden && !always && shows(rest.transform, boxAround(framing.hexes, 30), width, height)) return;
    const transform = fitted(boxAround(framing.hexes, 60), width, height, framing.closest);
    if (gestures.current) return gestures.current.moveTo(transform);
    moved(transform, false);
    rested(transform);
  });

  const isPainting = useEffectEvent(() => painting);

  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return undefined;
    import('./gestures').then(({ takeGestures }) => {
      gestures.current ??= takeGestures(frame, now.current.transform, { moved, rested, painting: isPainting });
    }, unfetched);
    const observer = new ResizeObserver(() => {
      now.current.width = frame.clientWidth;
      now.current.height = frame.clientHeight;
      show(true);
      now.current.placed = true;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);

  useEffect(() => show(false), [framing]);

  const zoomBy = (factor: number): void => {
    gestures.current?.scaleBy(factor);
    onPan?.();
  };
  const reveal = (hex: Hex): void => {
    const { transform, width, height } = rest;
    const [x, y] = inFrame(transform, centreOf(hex));
    const short = (at: number, least: number, most: number): number =>
      (Math.max(least, Math.min(most, at)) - at) / transform.k;
    const edge = 60 * transform.k;
    const [right, down] = [short(x, edge, width - edge), short(y, HEADROOM + edge, height - edge)];
    if (right !== 0 || down !== 0) gestures.current?.translateBy(right, down);
  };
  return { frameRef, sheetRef, rest, zoomBy, reveal };
}
