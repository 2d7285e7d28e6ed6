import { type ReactNode, useEffect } from 'react';
import { MatchContext } from '../../store/match/hooks';
import { useOpenMatch } from '../../store/openMatch';
import { resumeGame } from '../../store/resumeGame';
import { useScreen } from '../../store/screen';

/** Supplies this tab's match to a screen. With none open, as after a reload, it fetches the last one. */
export function OpenMatch({ children }: { children: ReactNode }): ReactNode {
  const store = useOpenMatch();
  const { screen } = useScreen();
  useEffect(() => {
    if (!store) void resumeGame(undefined, screen);
  }, [store, screen]);
  return (
    store && (
      <MatchContext key={store.id} value={store}>
        {children}
      </MatchContext>
    )
  );
}
