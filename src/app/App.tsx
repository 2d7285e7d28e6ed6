import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useOpenMatch } from '../store/openMatch';
import { OpenMatch } from '../ui/match/OpenMatch';
import { dismissScreenNotices } from '../store/notice';
import { closeRules, useRulebook } from '../store/rulebook';
import { readAddress, type Screen, titleOf, useScreen, WITH_A_STORED_GAME } from '../store/screen';
import { Notices } from '../ui/kit/Notices';
import { StorageNotices } from '../ui/library/StorageNotices';
import { RulesDialog } from '../ui/rulebook/RulesDialog';
import { TouchedTitle } from '../ui/kit/Tip';
import { lazy } from '../ui/kit/lazy';
import { useListener } from '../ui/kit/useListener';
import { accentOf, type GameEntry, gameEntry } from './games';
import { SharedHome } from './home/SharedHome';
import { Shelf } from './home/Shelf';

const Library = lazy(() => import('../ui/library/Library'));

function preload({ Home, screens }: GameEntry, screen: Screen): void {
  ({ ...screens, home: Home, library: Library })[screen].preload();
}

function GameScreen({ game, screen }: { game: GameEntry; screen: Screen }): ReactNode {
  const { open, rule } = useRulebook();
  // Alongside the frame's code, and not after it.
  useEffect(() => preload(game, screen), [game, screen]);
  // A screen's code is fetched as a link to it is reached, so that the click does not open on a blank page.
  const reach = ({ target }: Event): void => {
    const link = target instanceof Element && target.closest('a');
    if (!link) return;
    const next = readAddress(link.hash);
    preload(WITH_A_STORED_GAME.includes(next.screen) ? game : gameEntry(next.system), next.screen);
  };
  useListener('pointerover', reach);
  useListener('focusin', reach);
  const home = (
    <game.Home shelf={<Shelf open={game} />}>
      <SharedHome game={game} />
    </game.Home>
  );
  const Shown = screen === 'home' ? null : screen === 'library' ? Library : game.screens[screen];
  return (
    <>
      <game.Frame screen={screen} home={home}>
        {Shown ? <Shown /> : home}
      </game.Frame>
      {open && (
        <RulesDialog onClose={closeRules}>
          <game.Rulebook rule={rule} />
        </RulesDialog>
      )}
    </>
  );
}

/** The rules and most notices go with the screen that they were shown over. */
function tidyBetweenScreens(): () => void {
  return useScreen.subscribe((now, before) => {
    if (now.screen === before.screen && now.system === before.system) return;
    closeRules();
    dismissScreenNotices();
  });
}

export function App(): ReactNode {
  const { screen, system } = useScreen();
  const ofMatch = WITH_A_STORED_GAME.includes(screen);
  const inPlay = useOpenMatch((store) => (ofMatch ? store?.game.rules.system : undefined));
  const game = gameEntry(inPlay ?? system);
  useEffect(() => void (document.title = titleOf(screen, game.name)), [screen, game]);
  // On the root, since dialogs and menus are drawn outside the app's own element.
  useLayoutEffect(() => {
    for (const [name, colour] of Object.entries(accentOf(game)))
      document.documentElement.style.setProperty(name, colour);
  }, [game]);
  useEffect(tidyBetweenScreens, []);
  const shown = <GameScreen game={game} screen={screen} />;
  return (
    <>
      {ofMatch ? <OpenMatch>{shown}</OpenMatch> : shown}
      <Notices>
        <StorageNotices />
      </Notices>
      <TouchedTitle />
    </>
  );
}
