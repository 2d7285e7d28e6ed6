/** In the page: gives an input, and times it to the end of the first frame that has `wanted`, and no `…` if `whole`. */
export async function timeInput({ type, spot, key, wanted, saying = '', whole }) {
  const sheet = document.querySelector('[data-testid=board-sheet]');
  const { left, top, width } = sheet.getBoundingClientRect();
  const start = performance.now();
  if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  else {
    const at = { clientX: left + spot[0] * width, clientY: top + spot[1] * width };
    sheet.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, pointerType: 'mouse', isPrimary: true }));
  }
  const waiting = () => whole && document.querySelector('[data-panel-body]').textContent.includes('…');
  do {
    await new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
    if (performance.now() - start > 20_000) throw new Error(`${wanted} was never drawn.`);
  } while (!document.querySelector(wanted)?.textContent.includes(saying) || waiting());
  return performance.now() - start;
}

/** At most so many, evenly spaced. */
export const some = (all, count) => all.filter((_, place) => place % Math.ceil(all.length / count) === 0);
