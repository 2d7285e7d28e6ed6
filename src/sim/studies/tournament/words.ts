import { counted, firstFew, listed, percent } from '../../../saves/words';
import type { Interval } from '../../statistics';
import type { Verdict } from '../../verdict';
import { COUNTER_SCORE, type Counters } from './counters';
import type { TournamentFindings } from './findings';

const MOST_NAMED = 3;

const few = (names: readonly string[]): string =>
  names.length > MOST_NAMED ? firstFew(names, MOST_NAMED).join(', ') : listed(names);

export const rangeText = ({ low, high }: Interval): string => `${Math.round(low * 100)}–${Math.round(high * 100)}%`;

/** Whether one roster's lead over another is more than noise, as a batch of the two would say. */
export function readingOf({ cells }: TournamentFindings, row: number, column: number): 'ahead' | 'behind' | 'noise' {
  const [own, other] = [cells[row]?.[column], cells[column]?.[row]];
  if (!own || !other || own.wins === other.wins) return 'noise';
  if (own.wins > other.wins) return own.noise ? 'noise' : 'ahead';
  return other.noise ? 'noise' : 'behind';
}

export function counterText({ rosters }: TournamentFindings, { reading, beatenBy }: Counters): string {
  if (reading === 'countered') return few(beatenBy.map((place) => rosters[place] ?? ''));
  return reading === 'none' ? 'No counter' : 'Too few games to tell';
}

export function mixText({ mix: { floor } }: TournamentFindings): string {
  return `Draw your roster by lot, in these shares. Allowing for luck, no roster here scores more than ${percent(1 - floor)} against that mix, with a draw as half a win. A range shows how far a share could move on other games.`;
}

export function tournamentVerdict({ rosters, counters, games }: TournamentFindings): Verdict {
  const [none = [], unsure = []] = ['none', 'unsure'].map((wanted) =>
    rosters.filter((_, place) => counters[place]?.reading === wanted),
  );
  const after = `after ${counted(games, 'game')} for each pair`;
  const open = `No roster clearly beats ${few(unsure)}, but ${after} one still might. More games would tell.`;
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
  const headline = unsure.length === rosters.length ? 'No clear counter yet' : `No counter found yet to ${few(unsure)}`;
  return { headline, detail: open, clear: false };
}
