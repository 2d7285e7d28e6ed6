import type { Pack } from '../../../engine/tandem/pack/pack';
import { followChosenPack } from '../../../store/lab/packs';
import { tabStore } from '../../../store/tabStore';
import type { BotName } from '../bots/names';
import { standardPack } from '../files/standardPack';
import type { Batch, Mode } from '../trials/batch';
import { packStore } from '../workshop/packs';

/** A career takes as long to play as some twenty duels. */
export const USUAL_GAMES: Record<Mode, string> = { duel: '400', career: '40' };

/** The form. With a null `pack` or `maps`, it follows the chosen pack. */
export interface LabSetup extends Pick<Batch, 'mode' | 'level' | 'crews' | 'rosters' | 'seed'> {
  kind: 'balance' | 'rosters' | 'packs';
  pack: Pack | null;
  before: Pack;
  bots: [BotName, BotName];
  maps: string[] | null;
  games: string;
}

export const useSetup = tabStore<LabSetup>('tandemLabSetup', {
  kind: 'balance',
  mode: 'duel',
  level: 0,
  crews: 2,
  pack: null,
  before: standardPack,
  rosters: [null, null],
  bots: ['veteran', 'veteran'],
  maps: null,
  games: USUAL_GAMES.duel,
  seed: '1',
});

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
