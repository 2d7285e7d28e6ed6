import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { NOT_FETCHED } from '../../store/notice';

export type Lazy<P = object> = ((props: P) => ReactNode) & { preload: () => void };

/**
 * A screen, or a chart, whose code is fetched when it is first shown or on `preload`. If the fetch fails it shows
 * `Failed`, or else throws. React's own `lazy` shows nothing for 300 ms, however soon the code came.
 */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
  Failed?: ComponentType,
): Lazy<P> {
  const useLoad = create<{ begun?: boolean; Loaded?: ComponentType<P>; error?: Error }>(() => ({}));
  function preload(): void {
    if (useLoad.getState().begun) return;
    useLoad.setState({ begun: true });
    load().then(
      (module) => useLoad.setState({ Loaded: module.default }),
      (error: unknown) => useLoad.setState({ error: new Error(NOT_FETCHED, { cause: error }) }),
    );
  }
  function Lazy(props: P): ReactNode {
    const { Loaded, error } = useLoad();
    useEffect(preload, []);
    if (Loaded) return <Loaded {...props} />;
    if (error === undefined) return <div aria-busy />;
    if (Failed) return <Failed />;
    throw error;
  }
  return Object.assign(Lazy, { preload });
}
