import { useMatch } from './match';
import { useScreen, WITH_A_STORED_GAME } from './screen';
import { writeSetting } from './settings';

/** A copy made beside another tab's has a new key and the same ID, and is the one to stay with. */
interface Visit {
  key: string;
  id: string;
}

/** Marks each entry of the browser's history with its game, so that Back and Forward come to that game again. */
export function keepGamesInHistory(): void {
  useScreen.subscribe(({ screen }) => {
    if (!WITH_A_STORED_GAME.includes(screen)) return;
    const { open, guide } = useMatch.getState();
    const now: Visit | null = open && !guide ? { key: open.storageKey.key, id: open.match.save.id } : null;
    const then = history.state as Visit | null;
    if (!then || then.id === now?.id) return history.replaceState(now, '');
    // With no game open, the screen fetches this one as it does after a reload.
    writeSetting('sessionStorage', 'game', then.key);
    if (now) useMatch.setState({ open: null });
  });
}
