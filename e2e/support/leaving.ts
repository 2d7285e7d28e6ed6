import type { Page } from '@playwright/test';

const patient = new WeakSet<Page>();

/** Run in the page: whether it could be left without asking first. */
export const mayBeLeft = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));

/**
 * While a write is pending, the page asks before it is left. Playwright would leave all the same, and lose the write on
 * a slow computer. So `goto`, `reload` and `close` wait, as a person who was asked would.
 */
export function leaveOnlyWhenStored(page: Page) {
  if (patient.has(page)) return;
  patient.add(page);
  for (const way of ['goto', 'reload', 'close']) {
    const leave = page[way].bind(page);
    page[way] = async (...how) => {
      await page.waitForFunction(mayBeLeft, null, { polling: 20 });
      return leave(...how);
    };
  }
}
