import { create } from 'zustand';

const HOLD_MS = 450;

/** What a finger is asking about, in place of a hover: a thing with a tip or a title. */
export const useTouched = create<Element | null>(() => null);

const ask = (element: Element | null): void => useTouched.setState(element, true);

const explainedAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('[data-tip], [title]') : null;

let timer: ReturnType<typeof setTimeout> | undefined;
let held = false;

addEventListener(
  'pointerdown',
  ({ pointerType, target }) => {
    clearTimeout(timer);
    held = false;
    ask(null);
    const element = pointerType === 'mouse' ? null : explainedAt(target);
    if (!element || element.matches('input, textarea')) return;
    timer = setTimeout(() => {
      held = true;
      ask(element);
    }, HOLD_MS);
  },
  true,
);

// A tap is enough where it would do nothing else.
addEventListener(
  'pointerup',
  ({ pointerType, target }) => {
    clearTimeout(timer);
    const element = pointerType === 'mouse' ? null : explainedAt(target);
    if (element && (element.matches('[data-tip=only]') || !element.closest('button:enabled, a, input, label')))
      ask(element);
  },
  true,
);
addEventListener('pointercancel', () => clearTimeout(timer), true);
addEventListener('keydown', () => (held = false), true);

// A hold asks, and does not also press.
for (const type of ['click', 'contextmenu']) {
  addEventListener(
    type,
    (event) => {
      if (!held) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
