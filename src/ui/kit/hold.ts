const HOLD_MS = 450;
/** How far a finger may drift and still be holding. */
const SLACK = 10;

declare global {
  interface WindowEventMap {
    hold: CustomEvent<PointerEvent>;
  }
}

/** `listener` is told where the finger came down, and says whether it used the hold. Returns a function that removes it. */
export function onHold(listener: (down: PointerEvent) => boolean): () => void {
  const hear = (event: CustomEvent<PointerEvent>): unknown => listener(event.detail) && event.preventDefault();
  addEventListener('hold', hear);
  return () => removeEventListener('hold', hear);
}

/** Sends a `hold` event for a finger or pen held still. iOS sends no `contextmenu` for one. */
export function watchHolds(): void {
  let down: PointerEvent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held = false;

  addEventListener(
    'pointerdown',
    (event) => {
      clearTimeout(timer);
      held = false;
      // A second finger makes it a pinch.
      if (event.pointerType === 'mouse' || !event.isPrimary) return;
      down = event;
      timer = setTimeout(
        () => (held = !dispatchEvent(new CustomEvent('hold', { detail: event, cancelable: true }))),
        HOLD_MS,
      );
    },
    true,
  );
  addEventListener(
    'pointermove',
    ({ pointerId, clientX, clientY }) => {
      if (down?.pointerId === pointerId && Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK)
        clearTimeout(timer);
    },
    true,
  );
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => clearTimeout(timer), true);
  addEventListener('keydown', () => (held = false), true);

  // A hold asks, and does not also press.
  for (const type of ['click', 'contextmenu']) {
    addEventListener(
      type,
      (event) => {
        if (!held) return;
        held = type !== 'click';
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  }
}
