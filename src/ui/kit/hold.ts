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

  const press = (event: PointerEvent): void => {
    clearTimeout(timer);
    held = false;
    // A second finger makes it a pinch.
    if (event.pointerType === 'mouse' || !event.isPrimary) return;
    down = event;
    const hold = new CustomEvent('hold', { detail: event, cancelable: true });
    timer = setTimeout(() => (held = !dispatchEvent(hold)), HOLD_MS);
  };
  const drift = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (down?.pointerId === pointerId && Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK)
      clearTimeout(timer);
  };
  // A hold asks, and does not also press.
  const swallow = (event: Event): void => {
    if (!held) return;
    held = event.type !== 'click';
    event.preventDefault();
    event.stopPropagation();
  };

  addEventListener('pointerdown', press, true);
  addEventListener('pointermove', drift, true);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => clearTimeout(timer), true);
  addEventListener('keydown', () => (held = false), true);
  for (const type of ['click', 'contextmenu']) addEventListener(type, swallow, true);
}
