import type { Ironsprue } from '../../../engine/ironsprue/types';
import { eventsOf, type Match } from '../../../saves/match';
import { cutBack } from '../../../saves/undo';

/** I1, J2. The match as it stood before a pick that is not yet revealed. Whoever opens it is asked for that pick again. */
export function withoutSecretPick(match: Match<Ironsprue>): Match<Ironsprue> {
  if (!match.state.picks.some(Boolean)) return match;
  const { save } = match;
  const picked = save.record.findLastIndex(({ events }) => events.some(({ type }) => type === 'teamPicked'));
  const record = save.record.slice(0, picked);
  // A branch takes its new dice in its last entry, and must keep them.
  const reseeded = eventsOf(save.record.slice(picked)).findLast(({ type }) => type === 'reseeded');
  const last = record.at(-1);
  if (reseeded && last)
    record[picked - 1] = { ...last, events: [...last.events.filter(({ type }) => type !== 'reseeded'), reseeded] };
  return cutBack(match, record);
}
