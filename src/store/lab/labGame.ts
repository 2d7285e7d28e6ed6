import { useMatch } from '../match/hooks';
import { tabStore } from '../tabStore';

/** The ID of the game that a Lab last opened, whose replay leads back to it. */
export const useLabGame = tabStore<{ id: string | null }>('labGame', { id: null });

export function useIsLabGame(): boolean {
  const { id } = useLabGame();
  return useMatch(({ match }) => match.save.id === id);
}
