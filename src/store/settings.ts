/** Small settings. A browser may forbid these stores, and the game must play on without them. */
export function readSetting(store: 'localStorage' | 'sessionStorage', name: string): string | null {
  try {
    return window[store].getItem(`ironsprue/${name}`);
  } catch {
    return null;
  }
}

export function writeSetting(store: 'localStorage' | 'sessionStorage', name: string, value: string): void {
  try {
    window[store].setItem(`ironsprue/${name}`, value);
  } catch {
    // It lasts until the page is closed instead.
  }
}
