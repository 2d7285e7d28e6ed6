import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { useUnsaved, whenSaved } from '../store/autosave';
import { notify } from '../store/notice';

/** Every tab holds a share of this lock, so that any of them can count the others. */
const TABS = 'ironsprue/tab';

/** While a new version is waiting, `takeOver` makes it the one in use. */
export const useUpdate = create<{ takeOver: (() => Promise<void>) | null }>(() => ({ takeOver: null }));

/** Stores the site for use offline. A new version then waits, until it is asked for or the last tab has closed. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.locks.request(TABS, { mode: 'shared' }, () => new Promise(() => undefined)).catch(() => undefined);
  const takeOver = registerSW({
    onNeedRefresh: (): void => useUpdate.setState({ takeOver }),
    // Only the tab that asked reloads, which `update` sees to.
    onNeedReload: () => undefined,
  });
}

/** The new version clears away the old one's files, which a game in another tab may yet need. */
export async function update(): Promise<void> {
  await whenSaved();
  if (useUnsaved.getState().unsaved.length > 0)
    return notify('The browser has not stored your latest changes, and updating would lose them. Export them first.');
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TABS).length > 1)
    return notify('Ironsprue is open in another tab or window. Close that one, then update.');
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  if ((await navigator.serviceWorker.getRegistration())?.waiting) await useUpdate.getState().takeOver?.();
  else location.reload();
}
