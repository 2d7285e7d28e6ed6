import { create } from 'zustand';
import { onHold } from './hold';

/** What a finger is asking about, in place of a hover: a thing with a tip or a title. */
export const useTouched = create<Element | null>(() => null);

const ask = (element: Element | null): void => useTouched.setState(element, true);

const explainedAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('[data-tip], [title]') : null;

export function watchTouches(): void {
  addEventListener('pointerdown', () => ask(null), true);

  onHold(({ target }) => {
    const element = explainedAt(target);
    if (!element || element.matches('input, textarea')) return false;
    ask(element);
    return true;
  });

  // A tap is enough where it would do nothing else.
  const tap = ({ pointerType, target }: PointerEvent): void => {
    const element = pointerType === 'mouse' ? null : explainedAt(target);
    if (element && (element.matches('[data-tip=only]') || !element.closest('button:enabled, a, input, label')))
      ask(element);
  };
  addEventListener('pointerup', tap, true);
}
