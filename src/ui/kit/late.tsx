import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { warn } from '../../store/notice';

export const unfetched = (): void => warn('Part of Ironsprue could not be fetched. Check the network, and reload.');

/**
 * A piece of a screen whose code is fetched when it is first shown, so that no game waits for it. Unlike `lazy` it holds
 * nothing else up, and a fetch that fails leaves the screen standing.
 */
export function late<P extends object>(
  load: () => Promise<ComponentType<P>>,
  StandIn: ComponentType<P> = () => null,
): ComponentType<P> {
  const useLoaded = create<{ Piece: ComponentType<P> }>(() => ({ Piece: StandIn }));
  return function Late(props: P): ReactNode {
    const { Piece } = useLoaded();
    useEffect(() => {
      if (Piece !== StandIn) return;
      load().then((loaded) => useLoaded.setState({ Piece: loaded }), unfetched);
    }, [Piece]);
    return <Piece {...props} />;
  };
}
