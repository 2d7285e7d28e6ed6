import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { readSetting, writeSetting } from './settings';

/** A store for what is typed or chosen but not yet kept. It outlasts its screen and a reload, and ends with the tab. */
export function tabStore<T extends object>(name: string, initial: T): UseBoundStore<StoreApi<T>> {
  const storage = createJSONStorage<T>(() => ({
    getItem: (key) => readSetting('sessionStorage', key),
    setItem: (key, text) => writeSetting('sessionStorage', key, text),
    removeItem: (key) => writeSetting('sessionStorage', key, 'null'),
  }));
  return create<T>()(persist(() => initial, { name, storage }));
}
