import { useEffect, useEffectEvent } from 'react';

/** Listens on the window for as long as the component is mounted. It is always the latest `listener` that is called. */
export function useListener<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => unknown,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  }, [type]);
}

/** Loads whenever the user comes back from another tab, where things may have changed. */
export const useOnReturn = (load: () => Promise<void>): void => useListener('focus', () => load());
