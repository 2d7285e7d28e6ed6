import type { Pack } from '../../../engine/tandem/pack/pack';
import { AGAINST_A_BOT, type Players } from '../../../store/match/seats';
import { tabStore } from '../../../store/tabStore';
import { type Setup, USUAL_SETUP } from './start';

export interface MatchForm extends Omit<Setup, keyof Players> {
  /** A duel and a career each have their own. */
  players: Record<Setup['mode'], Players>;
  /** The ID of the pack that `options` were chosen for. Until they are, the pack's own stand. */
  pack: string | null;
  options: Partial<Pack['options']>;
}

const { names, seats, ...USUAL_CHOICES } = USUAL_SETUP;

/** New match's form. It waits through a visit to the bench or a reload, and is cleared when the match begins. */
export const useMatchForm = tabStore<MatchForm>('tandem new match', {
  ...USUAL_CHOICES,
  players: { duel: { names, seats }, career: { names, seats: AGAINST_A_BOT } },
  pack: null,
  options: {},
});

export const chooseMode = (mode: Setup['mode']): void => useMatchForm.setState({ mode });

/** The pack with the options that were chosen for it. Another pack's do not carry over. */
export const rulesFor = (pack: Pack, form: MatchForm): Pack =>
  form.pack === pack.id ? { ...pack, options: { ...pack.options, ...form.options } } : pack;
