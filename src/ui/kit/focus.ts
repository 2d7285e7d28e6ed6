/** Gives the focus to the place that a screen marks with `data-home`, if it has one. */
export function focusHome(): boolean {
  const home = document.querySelector<HTMLElement>('[data-home]');
  home?.focus({ preventScroll: true });
  return home !== null;
}

/** Lets a place hold the focus between one control and the next. */
export function focusPlace(place: Element | null): void {
  if (!(place instanceof HTMLElement)) return;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/** An element and all that lie around it, nearest first. */
function lineOf(element: Element | null): Element[] {
  if (!element || element.id === 'root' || element === document.body) return [];
  return [element, ...lineOf(element.parentElement)];
}

const canHold = (element: Element): boolean => element.getClientRects().length > 0 && !element.matches(':disabled');

/** The first control with the same `data-row` as one that has gone, such as the top of the list that follows its own. */
function successorOf(gone: Element): Element | undefined {
  const kind = gone.getAttribute('data-row');
  return kind === null ? undefined : [...document.querySelectorAll(`[data-row="${kind}"]`)].find(canHold);
}

/**
 * When what has the focus is removed, hidden or disabled, hands it to its successor if a key did that, or else to
 * the screen's home, the nearest thing around it that is left, or the new screen's heading.
 */
export function keepFocus(): void {
  let line: Element[] = [];
  addEventListener('focusin', ({ target }) => (line = target instanceof Element ? lineOf(target) : []));
  const root = document.documentElement;
  addEventListener('keydown', () => root.toggleAttribute('data-keyed', true), true);
  addEventListener('pointerdown', () => root.toggleAttribute('data-keyed', false), true);

  const rescue = (): void => {
    const [last, ...around] = line;
    const lost = document.activeElement === last ? last.matches(':disabled') : document.activeElement === document.body;
    if (!last || !lost || canHold(last)) return;
    const successor = root.hasAttribute('data-keyed') ? successorOf(last) : undefined;
    if (successor instanceof HTMLElement) return successor.focus();
    const near = around.find(canHold);
    if (!near?.closest('[role=dialog]') && focusHome()) return;
    focusPlace(near ?? document.querySelector('main h1') ?? document.querySelector('main'));
  };
  const changes = { subtree: true, childList: true, attributeFilter: ['disabled'] };
  new MutationObserver(rescue).observe(document.body, changes);
}
