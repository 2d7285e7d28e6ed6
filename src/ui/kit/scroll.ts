/** Each screen is a new `main`, and starts at its top however far down the last one was read. */
export function startScreensAtTheTop(): void {
  let shown: Element | null = null;
  new MutationObserver(() => {
    const screen = document.querySelector('main');
    if (screen !== shown) scrollTo(0, 0);
    shown = screen;
  }).observe(document.body, { childList: true, subtree: true });
}
