import { AGAINST_A_BOT, type Players } from '../../../store/match/seats';
import { tabStore } from '../../../store/tabStore';
import { type Setup, USUAL_SETUP } from './start';

export interface MatchForm extends Pick<Setup, 'mode' | 'seed' | 'duels' | 'map' | 'pilots'> {
  /** A duel and a sortie each have their own. */
  players: Record<Setup['mode'], Players>;
  /** The key of each side's squad. Without one, it is dealt. */
  squads: readonly (string | null)[];
}

const { names, seats, ...USUAL_CHOICES } = USUAL_SETUP;

/** New match's form, which waits through a visit to the bench or a reload. */
export const useMatchForm = tabStore<MatchForm>('overcharge new match', {
  ...USUAL_CHOICES,
  players: { duel: { names, seats }, sortie: { names, seats: AGAINST_A_BOT } },
  squads: [null, null],
});

export const chooseMode = (mode: Setup['mode']): void => useMatchForm.setState({ mode });
