import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, ZoomTransform } from 'd3-zoom';
import { BOARD_HEIGHT, BOARD_WIDTH } from './layout';
import type { Transform } from './useViewport';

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

/** Drag, wheel and pinch, going on from `start`. While painting, the main button and one finger are left to the brush. */
export function takeGestures(
  element: HTMLDivElement,
  start: Transform,
  { moved, rested, painting }: Listener,
): Gestures {
  const frame = select(element);
  const behaviour = zoom<HTMLDivElement, unknown>()
    .scaleExtent([0.15, 2.5])
    .translateExtent([
      [-200, -200],
      [BOARD_WIDTH + 200, BOARD_HEIGHT + 200],
    ])
    .clickDistance(6)
    .filter((event: MouseEvent | TouchEvent) => {
      if (event.type === 'wheel') return true;
      if ('touches' in event) return !painting() || event.touches.length > 1;
      return painting() ? event.button !== 0 : event.button === 0 && !event.ctrlKey;
    });
  const moveTo = ({ k, x, y }: Transform): void => behaviour.transform(frame, new ZoomTransform(k, x, y));
  frame.call(behaviour).on('dblclick.zoom', null).attr('data-gestures', '');
  moveTo(start);
  behaviour
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) =>
      moved(transform, Boolean(sourceEvent)),
    )
    .on('end', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => rested(transform));
  return {
    moveTo,
    scaleBy: (factor) => behaviour.scaleBy(frame, factor),
    translateBy: (right, down) => behaviour.translateBy(frame, right, down),
  };
}
