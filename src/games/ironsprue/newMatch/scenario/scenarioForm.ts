import type { Goal } from '../../../../engine/ironsprue/battle/setup';
import { tabStore } from '../../../../store/tabStore';
import type { Reserve } from './reserves';

export interface ForceChoice {
  /** For each place, the key of the mech chosen for it, or null for nobody. Without one, the roster fills it. */
  slots: Partial<Record<number, string | null>>;
  /** Its reserves are on show, and count. */
  reserved: boolean;
  reserves: Reserve[];
  /** The place of the mech that carries those reserves that only one mech has. */
  carrier: number;
}

/** What a scenario adds to New match's form. Whatever is null is left to the scenario. */
interface ScenarioForm {
  /** A scenario is being set up, and not a match. */
  open: boolean;
  goal: Goal['kind'];
  map: string | null;
  rounds: number | null;
  /** The second player has the first role. */
  swapped: boolean;
  forces: [ForceChoice, ForceChoice];
}

const USUAL_FORCE: ForceChoice = { slots: {}, reserved: false, reserves: ['corePower'], carrier: 0 };

export const useScenarioForm = tabStore<ScenarioForm>('new scenario', {
  open: false,
  goal: 'destroy',
  map: null,
  rounds: null,
  swapped: false,
  forces: [USUAL_FORCE, USUAL_FORCE],
});
