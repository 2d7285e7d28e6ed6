import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { followChosenPack } from '../../../store/lab/packs';
import { tabStore } from '../../../store/tabStore';
import type { Fieldable } from '../bench/rosters';
import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import { standardPack } from '../files/standardPack';
import { packStore } from '../workshop/packs';

/** The form. A null stands for the usual choice, which follows the chosen pack. */
export interface LabSetup {
  kind: 'kits' | 'rosters' | 'packs';
  pack: Pack | null;
  /** What `pack` is compared with. */
  before: Pack;
  rosters: (Fieldable | null)[];
  fielded: number | undefined;
  builds: 'kits' | 'random';
  bots: [BotName, BotName];
  /** For any `ace`. */
  budget: string;
  maps: string[] | null;
  games: string;
  seed: string;
}

export const useSetup = tabStore<LabSetup>('labSetup', {
  kind: 'kits',
  pack: null,
  before: standardPack,
  rosters: [null, null],
  fielded: undefined,
  builds: 'kits',
  bots: ['veteran', 'veteran'],
  budget: String(DEFAULT_BUDGET),
  maps: null,
  games: '400',
  seed: '1',
});

export const startLabForm = (): void => followChosenPack(packStore, useSetup.setState);
