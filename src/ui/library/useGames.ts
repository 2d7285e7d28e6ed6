import { useEffect } from 'react';
import { loadLibrary, useLibrary } from '../../store/library/library';
import type { Listing } from '../../store/storage';

/** The library's games, read again whenever the player comes back from another tab. */
export function useGames(): Listing[] | null {
  useEffect(() => {
    const load = (): void => void loadLibrary();
    load();
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, []);
  return useLibrary(({ games }) => games);
}
