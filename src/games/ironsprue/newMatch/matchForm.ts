import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { type Seats, TWO_PEOPLE } from '../../../store/match/seats';
import { tabStore } from '../../../store/tabStore';

interface MatchForm {
  names: readonly string[];
  /** The keys of stored rosters, so that each is fielded as it now is. Null is the kits, and see `readyKey`. */
  rosters: readonly (string | null)[];
  /** The rosters are drafted, and not brought. */
  drafted: boolean;
  seats: Seats;
  seed: string;
  length: 1 | 3;
  /** The ID of the pack that the choices below were made for. Until they are made, the pack's own stand. */
  pack: string | null;
  map: string | null;
  pool: string[] | null;
  options: Partial<Pack['options']>;
}

/** Stands for one of the pack's ready-made rosters, where a stored one has its key. */
export const readyKey = (id: string): string => `ready-made ${id}`;

/** New match's form. It waits through a visit to the bench or a reload, and is cleared when the match begins. */
export const useMatchForm = tabStore<MatchForm>('new match', {
  names: ['', ''],
  rosters: [null, null],
  drafted: false,
  seats: TWO_PEOPLE,
  seed: '',
  length: 1,
  pack: null,
  map: null,
  pool: null,
  options: {},
});

/** The form as it stands under this pack. Another pack's pool and options do not carry over. */
export function formFor({ id, maps }: Pack, form: MatchForm): MatchForm {
  const map = maps.some((each) => each.id === form.map) ? form.map : null;
  return form.pack === id ? { ...form, map } : { ...form, map, pack: id, pool: null, options: {} };
}

export const clearMatchForm = (): void => useMatchForm.setState(useMatchForm.getInitialState());
