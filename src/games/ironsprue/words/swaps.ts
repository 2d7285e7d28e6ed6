import type { GameEvent } from '../../../engine/ironsprue/model/events';
import type { Side } from '../../../engine/core/sides';

/** J2. What a side changed between the last two reveals, or null for a first game. */
export function swapsText(events: readonly GameEvent[], side: Side): string | null {
  const [before, after] = events.filter((event) => event.type === 'teamsRevealed').slice(-2);
  if (!before || !after) return null;
  const only = (these: typeof before, those: typeof before): string | undefined =>
    these.mechs.find(
      (mech) =>
        mech.side === side &&
        !those.mechs.some((other) => other.side === side && other.rosterPlace === mech.rosterPlace),
    )?.spec.name;
  const [joined, left] = [only(after, before), only(before, after)];
  const loadsOf = ({ players }: typeof before, place: number): string =>
    Object.entries(players[side].roster[place]?.loads ?? {})
      .sort()
      .join();
  const reloaded = after.players[side].roster.filter((_, place) => loadsOf(before, place) !== loadsOf(after, place));
  const changes = [
    ...(joined && left ? [`${joined} in, ${left} out.`] : []),
    ...reloaded.map(({ name }) => `${name} changed its load.`),
  ];
  return changes.join(' ') || 'Stood pat.';
}
