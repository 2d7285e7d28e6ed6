import type { Types } from '../engine/core/rules';
import { awaitedIn } from './inner';
import { eventsOf, type Match, type Origin, ruledEvents } from './match';
import { cutBack } from './undo';

/** The decision that was open when `at` events had happened, or that led to them. A finished match has none left. */
export function decisionAt({ game, save, state }: Match, at: number): number {
  let passed = 0;
  const within = save.record.findIndex((entry) => {
    const reached = passed + ruledEvents(entry).length;
    passed += entry.events.length;
    return reached > at;
  });
  const latest = save.record.length - Number(game.rules.result(state) !== null);
  return Math.max(1, within < 0 ? latest : within);
}

/**
 * A new match that shares this one's record up to the decision at `at`, and draws its dice from `seed` after that.
 * The title, notes and reviews are about the original, and stay with it. So do the hints asked for later.
 * An inner match that was being played then begins again.
 */
export function branchOf<T extends Types>(match: Match<T>, at: number, { id, seed, begunAt }: Origin): Match<T> {
  const shared = match.save.record.slice(0, decisionAt(match, at));
  const record = shared.map((entry) =>
    entry === shared.at(-1)
      ? { ...entry, events: [...ruledEvents(entry), { type: 'reseeded', seed } as const] }
      : entry,
  );
  const save = { ...match.save, id, parent: match.save.id, begunAt, notes: [], reviews: [], sealed: record.length };
  delete save.title;
  if (save.hints) save.hints = save.hints.filter((hint) => hint.at <= eventsOf(shared).length);
  const branch = cutBack({ ...match, save }, record);
  if (save.inner) branch.save.inner = branch.save.inner?.filter(({ number }) => number !== awaitedIn(branch));
  return branch;
}
