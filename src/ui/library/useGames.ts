import { useEffect } from 'react';
import { loadLibrary, useLibrary } from '../../store/library/library';
import type { Listing } from '../../store/storage';
import { useOnReturn } from '../kit/useListener';

/** The library's games, read again whenever the player comes back from another tab. */
export function useGames(): Listing[] | null {
  useEffect(() => void loadLibrary(), []);
  useOnReturn(loadLibrary);
  return useLibrary(({ games }) => games);
}
