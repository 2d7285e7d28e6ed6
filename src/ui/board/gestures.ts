import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, ZoomTransform } from 'd3-zoom';
import type { Geometry } from './geometry';
import type { Transform } from './framing';

export interface Gestures {
  moveTo: (transform: Transform) => void;
  scaleBy: (factor: number) => void;
  translateBy: (right: number, down: number) => void;
}

interface Listener {
  moved: (transform: Transform, byHand: boolean) => void;
  rested: (transform: Transform) => void;
  painting: () => boolean;
}

/** Drag, wheel and pinch. While painting, the main button and one finger are left to the brush. */
export function listenForGestures(
  element: HTMLDivElement,
  { width, height }: Geometry,
  { moved, rested, painting }: Listener,
): Gestures {
  const frame = select(element);
  const behaviour = zoom<HTMLDivElement, unknown>()
    .scaleExtent([0.15, 2.5])
    .translateExtent([
      [-200, -200],
      [width + 200, height + 200],
    ])
    .clickDistance(6)
    .filter((event: MouseEvent | TouchEvent) => {
      if (event.type === 'wheel') return true;
      if ('touches' in event) return !painting() || event.touches.length > 1;
      return painting() ? event.button !== 0 : event.button === 0 && !event.ctrlKey;
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) =>
      moved(transform, Boolean(sourceEvent)),
    )
    .on('end', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => rested(transform));
  frame.call(behaviour).on('dblclick.zoom', null).attr('data-gestures', '');
  return {
    moveTo: ({ k, x, y }) => behaviour.transform(frame, new ZoomTransform(k, x, y)),
    scaleBy: (factor) => behaviour.scaleBy(frame, factor),
    translateBy: (right, down) => behaviour.translateBy(frame, right, down),
  };
}
