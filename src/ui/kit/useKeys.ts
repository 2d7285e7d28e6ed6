import { focusHome } from './focus';
import { useTabbed } from './input';
import { shortcutOf } from './shortcut';
import { useListener } from './useListener';

/** Typing, dialogs and menus keep their keys, and so does a button that was reached with Tab. */
function isTaken({ key, target }: KeyboardEvent, tabbed: boolean): boolean {
  if (document.querySelector('[role=dialog], [role=menu]')) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (key.startsWith('Arrow') && target.matches('[data-scrolls]')) return true;
  return (
    target.matches('input, textarea') || (tabbed && (key === 'Enter' || key === ' ') && target.matches('button, a'))
  );
}

/** Keys are named as by `shortcutOf`. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  useListener('keydown', (event) => {
    const handler = handlers[shortcutOf(event) ?? ''];
    if (!handler || event.defaultPrevented || isTaken(event, useTabbed.getState())) return;
    event.preventDefault();
    if (event.repeat && !event.key.startsWith('Arrow')) return;
    // Or the next Enter would press whichever button was last reached with Tab.
    if (event.key !== 'Enter') focusHome();
    handler();
  });
}
