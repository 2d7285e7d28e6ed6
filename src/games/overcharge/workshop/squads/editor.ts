import { tabStore } from '../../../../store/tabStore';

/** The ID of the open squad, and the place of its open build. */
export const useSquadEditor = tabStore<{ squad: string | null; build: number }>('overcharge workshop squad', {
  squad: null,
  build: 0,
});

export const openSquad = (squad: string, build: number): void => useSquadEditor.setState({ squad, build });
