import type { Pack } from '../../../engine/tandem/pack/pack';
import { type SetupOf, usualSetup } from '../../../store/lab/setup';
import { followChosenPack } from '../../../store/lab/packs';
import { tabStore } from '../../../store/tabStore';
import type { BotName } from '../bots/names';
import { standardPack } from '../files/standardPack';
import type { Batch, Entrant, Mode } from '../trials/batch';
import { packStore } from '../workshop/packs';

/** A career takes as long to play as some twenty duels. */
export const USUAL_GAMES: Record<Mode, string> = { duel: '400', career: '40' };

export type LabSetup = SetupOf<Pack, Mode, BotName, Entrant> & Pick<Batch, 'level' | 'crews'>;

export const useSetup = tabStore<LabSetup>('tandemLabSetup', {
  ...usualSetup(standardPack, USUAL_GAMES.duel),
  level: 0,
  crews: 2,
});

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
