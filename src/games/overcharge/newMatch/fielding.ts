import { create } from 'zustand';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { goTo } from '../../../store/screen';
import type { Roster } from '../files/roster';

/** A squad from the bench waits here until New match takes it, with the way to play that suits its size. */
export const useFielded = create<{ fielded: { roster: Roster; mode: 'duel' | 'sortie' } | null }>(() => ({
  fielded: null,
}));

export function fieldSquad({ numbers }: Pack, roster: Roster): void {
  useFielded.setState({ fielded: { roster, mode: roster.builds.length === numbers.duel.squad ? 'duel' : 'sortie' } });
  goTo('new');
}
