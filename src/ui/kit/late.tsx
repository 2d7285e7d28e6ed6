import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { warn } from '../../store/notice';
import { afterPaint } from './afterPaint';

export const unfetched = (): void => warn('Part of Ironsprue could not be fetched. Check the network, and reload.');

/**
 * A piece of a screen whose code is fetched when it is first shown, so that no game waits for it. Unlike `lazy` it holds
 * nothing else up, and a fetch that fails leaves the screen standing. `fetch` brings it ahead of time.
 */
export function late<P extends object>(
  load: () => Promise<ComponentType<P>>,
  StandIn: ComponentType<P> = () => null,
): ComponentType<P> & { fetch: () => void } {
  const useLoaded = create<{ Piece: ComponentType<P> }>(() => ({ Piece: StandIn }));
  const fetch = (): void => {
    if (useLoaded.getState().Piece === StandIn) load().then((Piece) => useLoaded.setState({ Piece }), unfetched);
  };
  function Late(props: P): ReactNode {
    const { Piece } = useLoaded();
    useEffect(() => (Piece === StandIn ? afterPaint(fetch) : undefined), [Piece]);
    return <Piece {...props} />;
  }
  return Object.assign(Late, { fetch });
}

/**
 * The same for a whole screen, a tab or a chart, where a failed fetch is a crash. React shows a `lazy` one no
 * sooner than 300 ms after it was asked for, however soon it came.
 */
export const lateScreen = <P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ReturnType<typeof late<P>> =>
  late<P>(
    () =>
      load().then(
        (module) => module.default,
        (error: unknown) => () => {
          throw error;
        },
      ),
    () => <div aria-busy />,
  );
