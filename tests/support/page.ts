import './storage';
import { afterEach, beforeEach, vi } from 'vitest';

/** As much of a page as the match store listens to. */
const page = Object.assign(new EventTarget(), { hidden: false });
vi.stubGlobal('document', page);

export function setHidden(hidden: boolean): void {
  page.hidden = hidden;
  page.dispatchEvent(new Event('visibilitychange'));
}

// The stand-in for IndexedDB runs on `setImmediate`, which stays real.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  setHidden(false);
});
afterEach(() => void vi.useRealTimers());
