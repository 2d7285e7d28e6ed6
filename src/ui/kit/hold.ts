const HOLD_MS = 450;
/** How far a finger may drift and still be holding. */
const SLACK = 10;

/** Is told where the finger came down, and says whether it had any use for the hold. */
type Listener = (down: PointerEvent) => boolean;

const listeners = new Set<Listener>();

/** A finger or pen held still. iOS sends no `contextmenu` for one. Gives the function that stops listening. */
export function onHold(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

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
    timer = setTimeout(() => (held = [...listeners].map((listener) => listener(event)).includes(true)), HOLD_MS);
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
