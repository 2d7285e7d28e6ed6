import type { Pack } from '../../../engine/overcharge/pack/pack';
import { goTo } from '../../../store/screen';
import type { Roster } from '../files/roster';
import { useMatchForm } from './matchForm';
import { benchKey } from './squads';

/** Opens New match with a stored squad on the first side. One that is not of a duel's size goes on a sortie. */
export function fieldSquad({ numbers }: Pack, { builds }: Roster, storageKey: string): void {
  useMatchForm.setState(({ mode, squads }) => ({
    mode: builds.length === numbers.duel.squad ? mode : 'sortie',
    pilots: builds.length,
    squads: squads.with(0, benchKey(storageKey)),
  }));
  goTo('new');
}
