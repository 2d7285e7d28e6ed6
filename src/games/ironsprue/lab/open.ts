import { create } from 'zustand';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Fieldable } from '../bench/rosters';
import { useMatch } from '../../../store/match/hooks';
import { goTo } from '../../../store/screen';
import { tabStore } from '../../../store/tabStore';

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one, on paired seeds. */
  | { kind: 'packs'; pack: Pack }
  /** This pack's kits on one of its maps, named by its ID, with the heat map showing. */
  | { kind: 'map'; pack: Pack; map: string }
  /** With `fielded`, the mech in that place of each roster is in every team. */
  | { kind: 'rosters'; pack: Pack; rosters: [Fieldable, Fieldable]; fielded?: number };

/** The request waits here until the Lab, which is loaded late, takes it. */
export const useLabRequest = create<{ request: LabRequest | null }>(() => ({ request: null }));

/** Goes to the Lab, and starts the games at once. */
export function openLab(request: LabRequest): void {
  useLabRequest.setState({ request });
  goTo('lab');
}

/** The ID of the game that the Lab last opened, whose replay leads back to it. */
export const useLabGame = tabStore<{ id: string | null }>('labGame', { id: null });

export function useIsLabGame(): boolean {
  const { id } = useLabGame();
  return useMatch(({ match }) => match.save.id === id);
}
