/** Gives the focus to the place that a screen marks with `data-home`, if it has one. */
export function focusHome(): boolean {
  const home = document.querySelector<HTMLElement>('[data-home]');
  home?.focus({ preventScroll: true });
  return home !== null;
}

function lineOf(element: Element | null): Element[] {
  return element && element.id !== 'root' && element !== document.body
    ? [element, ...lineOf(element.parentElement)]
    : [];
}

const canHold = (element: Element): boolean => element.getClientRects().length > 0 && !element.matches(':disabled');

/**
 * When what has the focus is removed, hidden or disabled, hands it to the screen's home, or else to the nearest thing around it
 * that is left, or else to the new screen's heading.
 */
export function keepFocus(): void {
  let line: Element[] = [];
  addEventListener('focusin', ({ target }) => (line = target instanceof Element ? lineOf(target) : []));

  const rescue = (): void => {
    const [last, ...around] = line;
    const lost = document.activeElement === last ? last.matches(':disabled') : document.activeElement === document.body;
    if (!last || !lost || canHold(last)) return;
    const near = around.find(canHold);
    if (!near?.closest('[role=dialog]') && focusHome()) return;
    const place = near ?? document.querySelector('main h1') ?? document.querySelector('main');
    if (!(place instanceof HTMLElement)) return;
    if (place.tabIndex < 0) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
