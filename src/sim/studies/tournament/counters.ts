import { clearest } from '../../statistics';
import { type Lead, scoreOf } from './leads';

/** A roster has no counter once the games show that no other scores more than this against it. */
export const COUNTER_SCORE = 0.55;

/** `unsure`: no roster clearly beats it, but with these few games one still might. */
type Reading = 'countered' | 'none' | 'unsure';

export interface Counters {
  reading: Reading;
  /** The places of the rosters that beat it by more than noise, though all were tried. The clearest is first. */
  beatenBy: number[];
  /** Those that are ahead of it in their own cell, by too little to be sure of among so many. */
  perhaps: number[];
}

export const countersOf = (leads: readonly Lead[][]): Counters[] =>
  leads.map((_, place) => {
    const rivals = leads
      .flatMap((row, rival) => (rival === place ? [] : row.slice(place, place + 1).map((lead) => ({ ...lead, rival }))))
      .map((lead) => ({ ...lead, noise: lead.low <= 0 }));
    const beatenBy = clearest(rivals, ({ low, high }) => [(low + high) / 2, 0]).map(({ rival }) => rival);
    const perhaps = rivals.filter(({ noise, rival }) => !noise && !beatenBy.includes(rival)).map(({ rival }) => rival);
    if (beatenBy.length > 0) return { reading: 'countered', beatenBy, perhaps };
    return {
      reading: rivals.every(({ high }) => scoreOf(high) <= COUNTER_SCORE) ? 'none' : 'unsure',
      beatenBy,
      perhaps,
    };
  });
