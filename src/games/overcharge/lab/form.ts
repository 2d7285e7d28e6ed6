import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type SetupOf, usualSetup } from '../../../store/lab/setup';
import { followChosenPack } from '../../../store/lab/packs';
import { tabStore } from '../../../store/tabStore';
import type { BotName } from '../bots/names';
import { standardPack } from '../files/standardPack';
import type { Entrant, Mode } from '../trials/batch';
import { packStore } from '../workshop/packs';

export const USUAL_GAMES: Record<Mode, string> = { duel: '200', sortie: '40' };

export type LabSetup = SetupOf<Pack, Mode, BotName, Entrant>;

export const useSetup = tabStore<LabSetup>('overchargeLabSetup', usualSetup(standardPack, USUAL_GAMES.duel));

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
