import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Hex } from '../../engine/board/hex';
import { BOARD_HEIGHT, BOARD_WIDTH, centreOf } from './layout';

/** A request to bring hexes into view; none means the whole board. Each new object is a new request. */
export interface Framing {
  hexes: readonly Hex[];
  /** Stay put if they are all in view already. */
  ifHidden?: boolean;
  /** The largest scale to show them at. */
  closest?: number;
}

type Box = [[number, number], [number, number]];

const WHOLE: Box = [
  [0, 0],
  [BOARD_WIDTH, BOARD_HEIGHT],
];

/** A strip along the top of the frame that is kept clear for a caption. */
const HEADROOM = 40;

function boxAround(hexes: readonly Hex[], margin: number): Box {
  if (hexes.length === 0) return WHOLE;
  const xs = hexes.map((hex) => centreOf(hex).x);
  const ys = hexes.map((hex) => centreOf(hex).y);
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

function fitted([[left, top], [right, bottom]]: Box, width: number, fullHeight: number, closest = 1): ZoomTransform {
  const height = fullHeight - HEADROOM;
  const whole = Math.min(width / BOARD_WIDTH, height / BOARD_HEIGHT);
  const scale = Math.max(whole, Math.min(closest, width / (right - left), height / (bottom - top)));
  const place = (view: number, board: number, middle: number): number =>
    board * scale <= view
      ? (view - board * scale) / 2
      : Math.min(0, Math.max(view - board * scale, view / 2 - middle * scale));
  return zoomIdentity
    .translate(
      place(width, BOARD_WIDTH, (left + right) / 2),
      HEADROOM + place(height, BOARD_HEIGHT, (top + bottom) / 2),
    )
    .scale(scale);
}

function shows(transform: ZoomTransform, [from, to]: Box, width: number, height: number): boolean {
  const [[left, top], [right, bottom]] = [transform.apply(from), transform.apply(to)];
  return left >= 0 && top >= HEADROOM && right <= width && bottom <= height;
}

export interface Viewport {
  frameRef: RefObject<HTMLDivElement | null>;
  sheetRef: RefObject<HTMLDivElement | null>;
  /** Where the board last came to rest, and how large the frame was. */
  rest: { transform: ZoomTransform; width: number; height: number };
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
  const [rest, setRest] = useState({ transform: zoomIdentity, width: 0, height: 0 });
  const [behaviour] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent([0.15, 2.5])
      .translateExtent([
        [-200, -200],
        [BOARD_WIDTH + 200, BOARD_HEIGHT + 200],
      ])
      .clickDistance(6),
  );

  const show = useEffectEvent((always: boolean): void => {
    const frame = frameRef.current;
    if (!frame) return;
    const { clientWidth: width, clientHeight: height } = frame;
    if (framing.ifHidden && !always && shows(rest.transform, boxAround(framing.hexes, 30), width, height)) return;
    behaviour.transform(select(frame), fitted(boxAround(framing.hexes, 60), width, height, framing.closest));
  });

  useEffect(() => {
    behaviour.filter((event: MouseEvent | TouchEvent) => {
      if (event.type === 'wheel') return true;
      if ('touches' in event) return !painting || event.touches.length > 1;
      return painting ? event.button !== 0 : event.button === 0 && !event.ctrlKey;
    });
  }, [behaviour, painting]);

  const panned = useEffectEvent(() => onPan?.());

  useEffect(() => {
    const [frame, sheet] = [frameRef.current, sheetRef.current];
    if (!frame || !sheet) return undefined;
    let placed = false;
    behaviour
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        sheet.classList.toggle('gliding', placed && !sourceEvent);
        frame.classList.toggle('panning', Boolean(sourceEvent));
        if (sourceEvent) panned();
        sheet.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      })
      .on('end', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        frame.classList.remove('panning');
        sheet.style.setProperty('--legible', String(Math.min(1.35, Math.max(1, 0.78 / transform.k))));
        setRest({ transform, width: frame.clientWidth, height: frame.clientHeight });
      });
    select(frame).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      show(true);
      placed = true;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [behaviour]);

  useEffect(() => show(false), [framing]);

  const zoomBy = (factor: number): void => {
    if (frameRef.current) behaviour.scaleBy(select(frameRef.current), factor);
    onPan?.();
  };
  const reveal = (hex: Hex): void => {
    const { transform, width, height } = rest;
    const [x, y] = transform.apply([centreOf(hex).x, centreOf(hex).y]);
    const short = (at: number, least: number, most: number): number =>
      (Math.max(least, Math.min(most, at)) - at) / transform.k;
    const edge = 60 * transform.k;
    const [right, down] = [short(x, edge, width - edge), short(y, HEADROOM + edge, height - edge)];
    if (frameRef.current && (right !== 0 || down !== 0)) behaviour.translateBy(select(frameRef.current), right, down);
  };
  return { frameRef, sheetRef, rest, zoomBy, reveal };
}
