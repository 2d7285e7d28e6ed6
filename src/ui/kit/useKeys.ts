import { useEffect, useEffectEvent } from 'react';
import { focusHome } from './focus';

/** Typing, dialogs and menus keep their keys, and so does a button that was reached with Tab. */
function isTaken({ key, target }: KeyboardEvent, tabbed: boolean): boolean {
  if (document.querySelector('[role=dialog], [role=menu]')) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (key.startsWith('Arrow') && target.matches('[data-scrolls]')) return true;
  return (
    target.matches('input, textarea') || (tabbed && (key === 'Enter' || key === ' ') && target.matches('button, a'))
  );
}

let tabbed = false;
addEventListener('keydown', ({ key }) => (tabbed ||= key === 'Tab'), true);
addEventListener('pointerdown', () => (tabbed = false), true);

/** Keys are named in lower case, as `KeyboardEvent.key` has them, after `mod+` or `mod+shift+` for Control or Command. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const handler =
      handlers[
        `${event.ctrlKey || event.metaKey ? (event.shiftKey ? 'mod+shift+' : 'mod+') : ''}${event.key.toLowerCase()}`
      ];
    if (!handler || event.altKey || event.defaultPrevented || isTaken(event, tabbed)) return;
    event.preventDefault();
    if (event.repeat && !event.key.startsWith('Arrow')) return;
    // Or the next Enter would press whichever button was last reached with Tab.
    if (event.key !== 'Enter') focusHome();
    handler();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
