/**
 * Runs in the page. Finds each drawing that leaves its box or covers its neighbour, and all text that is cut off, spills
 * out of its box or has to be scrolled to sideways.
 * @returns {string[]}
 */
export function layoutFaults() {
  /** In pixels, for rounding and for the overhang of letters. */
  const SLACK = 3;
  /** The blank above and below a line's letters. */
  const LEADING = 3;
  /** The board pans under its frame, and the rest is hidden on purpose. */
  const UNCHECKED = '[data-testid=board-frame], .unseen-words, svg *';
  /** Names are the users' own, of any length, and may end in an ellipsis. So may a goal, which opens in full. */
  const NAMES = '[data-testid=team-name], :is(b, h3).clip, :is([aria-label="Turn track"], [data-testid=goal]) .clip';
  /** These scroll sideways: tables of a dozen columns or more, and on a phone the turn track and the order of play. */
  const WIDE =
    '[data-testid=rules-prose] table, [aria-label$="by distance"] table, [aria-label="Turn track"], [aria-label="Order of play"]';
  const root = document.documentElement;

  /** @type {(element: Element) => string} */
  const nameOf = (element) =>
    element.classList[0] || !element.parentElement
      ? [element.localName, ...element.classList].join('.')
      : `${nameOf(element.parentElement)} > ${element.localName}`;
  /** @type {(element: Element) => Element[]} */
  const boxesAround = (element) => {
    const { display, position } = getComputedStyle(element);
    const outer = element.parentElement && position !== 'fixed' ? boxesAround(element.parentElement) : [];
    return ['contents', 'inline'].includes(display) ? outer : [element, ...outer];
  };
  /** @type {(element: Element) => boolean} */
  const inFlow = (element) => ['static', 'relative'].includes(getComputedStyle(element).position);
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const wider = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const taller = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** @type {(drawing: Element) => string | undefined} */
  function drawingFault(drawing) {
    const rect = drawing.getBoundingClientRect();
    const [box] = drawing.parentElement ? boxesAround(drawing.parentElement) : [];
    if (!box) return undefined;
    const around = box.getBoundingClientRect();
    const scrolls = getComputedStyle(box).overflowY === 'auto';
    if (rect.width === 0 || rect.height === 0) return 'has no size';
    if (wider(rect, around) || (!scrolls && taller(rect, around))) return `is outside ${nameOf(box)}`;
    /** Text flows round a float, so there it is the lines that must be clear. @type {(other: Element) => DOMRect[]} */
    const rectsOf = (other) => {
      if (getComputedStyle(drawing).float === 'none' || other instanceof SVGElement)
        return [other.getBoundingClientRect()];
      const contents = document.createRange();
      contents.selectNodeContents(other);
      return [...contents.getClientRects()];
    };
    const covered = [...box.children].find(
      (other) => !other.contains(drawing) && inFlow(other) && rectsOf(other).some((each) => overlap(rect, each)),
    );
    return covered && inFlow(drawing) ? `covers ${nameOf(covered)}` : undefined;
  }

  /** @type {(text: Node, element: Element) => string | undefined} */
  function textFault(text, element) {
    const range = document.createRange();
    range.selectNode(text);
    const rect = range.getBoundingClientRect();
    if (rect.width === 0) return undefined;
    const boxes = boxesAround(element);
    const clipping = boxes.find((box) => getComputedStyle(box).overflowY !== 'visible');
    const lines = new DOMRect(0, rect.top + LEADING, 0, rect.height - 2 * LEADING);
    const scrolls = clipping && getComputedStyle(clipping).overflowY === 'auto';
    if (clipping && !scrolls && taller(lines, clipping.getBoundingClientRect()) && !element.closest(NAMES))
      return `has lines cut off by ${nameOf(clipping)}`;
    for (const box of boxes) {
      const { overflowX, textOverflow } = getComputedStyle(box);
      if (!wider(rect, box.getBoundingClientRect())) continue;
      if (textOverflow === 'ellipsis' && element.closest(NAMES)) return undefined;
      if (overflowX === 'auto' && element.closest(WIDE)) return undefined;
      if (overflowX !== 'visible') return `is cut off by ${nameOf(box)}`;
      if (box.matches('button, a, td, th, [data-testid=team-card], [role=dialog]'))
        return `spills out of ${nameOf(box)}`;
    }
    return wider(rect, new DOMRect(-scrollX, 0, root.clientWidth, 0)) ? 'is outside the window' : undefined;
  }

  const faults = root.scrollWidth > root.clientWidth ? [`The page is ${root.scrollWidth} px wide`] : [];
  const dialog = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1);
  if (dialog && taller(dialog.getBoundingClientRect(), new DOMRect(0, 0, 0, innerHeight)))
    faults.push(`${nameOf(dialog)} is outside the window`);
  for (const element of (dialog ?? document.body).querySelectorAll('*')) {
    if (element.closest(UNCHECKED) || element.getClientRects().length === 0) continue;
    if (getComputedStyle(element).visibility === 'hidden') continue;
    const drawn = element.matches('svg, [data-testid=portrait]') && drawingFault(element);
    if (drawn) faults.push(`The drawing ${nameOf(element)} ${drawn}`);
    for (const text of element.childNodes) {
      const written = text instanceof Text && text.data.trim() && textFault(text, element);
      if (written) faults.push(`"${text.data.trim().slice(0, 40)}" in ${nameOf(element)} ${written}`);
    }
  }
  return [...new Set(faults)];
}
