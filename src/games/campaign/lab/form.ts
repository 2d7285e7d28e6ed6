import type { Pack } from '../../../engine/campaign/pack/pack';
import { followChosenPack } from '../../../store/lab/packs';
import { type SetupOf, usualSetup } from '../../../store/lab/setup';
import { tabStore } from '../../../store/tabStore';
import type { BotName } from '../bots/names';
import { standardPack } from '../files/standardPack';
import { packStore } from '../workshop/packs';

export const USUAL_GAMES = '100';

/** An `operation` that the pack lacks stands for its first. */
export type LabSetup = SetupOf<Pack, 'operation', BotName, never> & { operation: string | null };

export const useSetup = tabStore<LabSetup>('campaignLabSetup', {
  ...usualSetup(standardPack, USUAL_GAMES),
  mode: 'operation',
  operation: null,
});

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
