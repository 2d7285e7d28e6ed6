import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Opens the bench under a pack, and then any roster link in the address, now or later. False until it is open.
 * `openBench` and `followLink` must be the same functions from render to render.
 */
export function useBenchOpening<P>(
  pack: P,
  openBench: (pack: P) => Promise<void>,
  followLink: () => Promise<void>,
  onOpen?: () => void,
): boolean {
  const [ready, setReady] = useState(false);
  const opened = useEffectEvent(() => onOpen?.());
  useEffect(() => {
    let wanted = true;
    const follow = (): void => void followLink();
    void openBench(pack).then(async () => {
      if (!wanted) return;
      await followLink();
      opened();
      setReady(true);
    });
    addEventListener('hashchange', follow);
    return () => {
      wanted = false;
      removeEventListener('hashchange', follow);
    };
  }, [pack, openBench, followLink]);
  return ready;
}
