import { counted, firstFew, listed, percent } from '../../../saves/words';
import type { Interval } from '../../statistics';
import type { Verdict } from '../../verdict';
import { COUNTER_SCORE, type Counters } from './counters';
import type { TournamentFindings } from './findings';

const MOST_NAMED = 3;

/** Semicolons part names that would run together, such as "Bear and Cheetah". */
function few(names: readonly string[]): string {
  const isPlain = names.length <= MOST_NAMED && !names.some((name) => /,| and /.test(name));
  return isPlain ? listed(names) : firstFew(names, MOST_NAMED).join('; ');
}

export const settingText = ({ rosters, pack, games, bot, seed }: TournamentFindings): string =>
  `${counted(rosters.length, 'roster')} under ${pack}: ${counted(games, 'bot game')} for each pair, by ${bot}, on seed ${seed}.`;

export const rangeText = ({ low, high }: Interval): string =>
  `${[...new Set([low, high].map((end) => Math.round(end * 100)))].join('–')}%`;

/** Whether one roster's lead over another is more than noise, as a batch of the two would say. */
export function readingOf({ cells }: TournamentFindings, row: number, column: number): 'ahead' | 'behind' | 'noise' {
  const [own, other] = [cells[row]?.[column], cells[column]?.[row]];
  if (!own || !other || own.wins === other.wins) return 'noise';
  if (own.wins > other.wins) return own.noise ? 'noise' : 'ahead';
  return other.noise ? 'noise' : 'behind';
}

export function counterText({ rosters }: TournamentFindings, { reading, beatenBy, perhaps }: Counters): string {
  const named = (places: number[]): string => few(places.map((place) => rosters[place] ?? ''));
  if (reading === 'none') return 'No counter';
  if (reading === 'unsure') return perhaps.length > 0 ? `Perhaps ${named(perhaps)}` : 'Too few games to tell';
  return named(beatenBy) + (perhaps.length > 0 ? ` (and perhaps ${named(perhaps)})` : '');
}

export function mixText({ mix: { floor } }: TournamentFindings): string {
  return `Pick a roster at random, in these shares. Allowing for luck, none here scores more than ${percent(1 - floor)} against that, with a draw as half a win. A range shows how far luck could have moved a share.`;
}

export function tournamentVerdict({ rosters, counters, games }: TournamentFindings): Verdict {
  const [none = [], unsure = []] = ['none', 'unsure'].map((wanted) =>
    rosters.filter((_, place) => counters[place]?.reading === wanted),
  );
  const after = `after ${counted(games, 'game')} for each pair`;
  const [first = ''] = unsure;
  const whom = unsure.length === 1 ? first : counted(unsure.length, 'roster');
  const open = `${whom} ${unsure.length === 1 ? 'has' : 'have'} no clear counter ${after}, but one is not ruled out. More games would tell.`;
  if (none.length > 0) {
    const [has, it] = none.length === 1 ? ['has', 'it'] : ['have', 'any of them'];
    const shown = `No other roster here scores more than ${percent(COUNTER_SCORE)} against ${it}, even allowing for luck.`;
    return {
      headline: `${few(none)} ${has} no counter`,
      detail: unsure.length > 0 ? `${shown} ${open}` : shown,
      clear: true,
    };
  }
  if (unsure.length === 0) {
    const detail = `Each is beaten by another, by more than noise, ${after}.`;
    return { headline: 'Every roster has a counter', detail, clear: true };
  }
  const countered = rosters.length - unsure.length;
  const some = `${countered} of ${rosters.length} rosters ${countered === 1 ? 'has' : 'have'} a clear counter`;
  const headline = countered === 0 ? 'No clear counter yet' : some;
  return { headline, detail: open, clear: false };
}
