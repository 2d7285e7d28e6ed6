// Each of these is sent to the page as text, so it can use nothing outside itself.

/** Keeps the page's errors where they outlast a reload. */
export function recordErrors() {
  /** @param {unknown} error */
  const record = (error) => sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${error}\0`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  console.error = (...words) => record(words.join(' '));
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener('error', ({ message }) => record(`In a worker: ${message}`));
    }
  };
}

/** @returns {string[]} */
export function takeErrors() {
  const errors = sessionStorage.getItem('errors') ?? '';
  sessionStorage.removeItem('errors');
  return errors.split('\0').slice(0, -1);
}

/**
 * The middle of a mark on the board, once the board is at rest.
 * @param {string} selector
 * @returns {Promise<{ x: number, y: number } | null>}
 */
export async function pointOnBoard(selector) {
  await new Promise(requestAnimationFrame);
  const mark = document.querySelector(selector);
  const frame = mark?.closest('[data-testid=board-frame]');
  if (!mark || !frame || mark.closest('[data-testid=board-sheet]')?.getAnimations().length) return null;
  const { left, top, width, height } = mark.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return frame.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/**
 * @param {string} label
 * @param {string} text
 * @returns {boolean} Whether the field was there.
 */
export function fill(label, text) {
  const field = [...document.querySelectorAll('input')].find((input) =>
    (input.getAttribute('aria-label') ?? input.labels?.[0]?.textContent)?.startsWith(label),
  );
  field?.focus();
  field?.select();
  return field !== undefined && document.execCommand('insertText', false, text);
}

/**
 * Answers the next file picker, which no driver can reach in every browser.
 * @param {string} text
 */
export function answerPicker(text) {
  HTMLInputElement.prototype.click = function () {
    Reflect.deleteProperty(HTMLInputElement.prototype, 'click');
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], 'game.json'));
    this.files = chosen.files;
    this.dispatchEvent(new Event('change'));
  };
}

/**
 * Whether this is on the page, with nothing still being fetched or worked out.
 * @param {string} selector
 * @param {string} text A pattern.
 * @returns {Promise<boolean>}
 */
export async function shows(selector, text) {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  return (
    !document.querySelector('[aria-busy=true]') &&
    [...document.querySelectorAll(selector)].some((element) => new RegExp(text).test(element.textContent))
  );
}
