import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { followChosenPack } from '../../../store/lab/packs';
import { type SetupOf, usualSetup } from '../../../store/lab/setup';
import { tabStore } from '../../../store/tabStore';
import type { Fieldable } from '../bench/rosters';
import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import { standardPack } from '../files/standardPack';
import type { Batch } from '../trials/batch';
import { packStore } from '../workshop/packs';

export const USUAL_GAMES = { duel: '400' };

export interface LabSetup extends SetupOf<Pack, 'duel', BotName, Fieldable> {
  /** A place in both rosters whose mech is in every team. */
  fielded: number | undefined;
  /** What the sides field when neither has a roster. */
  builds: Extract<Batch['rosters'], string>;
  /** For any `ace`. */
  budget: string;
}

export const useSetup = tabStore<LabSetup>('labSetup', {
  ...usualSetup(standardPack, USUAL_GAMES.duel),
  fielded: undefined,
  builds: 'kits',
  budget: String(DEFAULT_BUDGET),
});

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
