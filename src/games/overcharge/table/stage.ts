import { useMemo } from 'react';
import { fold } from '../../../engine/core/step';
import type { State } from '../../../engine/overcharge/model/state';
import { useMatch, usePlaybackOf } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';
import { overcharge } from '../files/game';

/** The place among a save's events of the last ending that this tab's player has seen. */
const useSeen = tabStore<{ save: string; at: number }>('overcharge ending', { save: '', at: -1 });

/**
 * The game as a sortie's battle or a match's first duel left it, until the player moves on. The rules run straight past
 * that moment.
 */
export function useEnded(): { state: State; moveOn: () => void } | null {
  const { events, cursor } = usePlaybackOf(overcharge);
  const save = useMatch(({ match }) => match.save.id);
  const seen = useSeen((store) => (store.save === save ? store.at : -1));
  return useMemo(() => {
    const at = events.findLastIndex(({ type }) => ['decided', 'battleEnded', 'duelEnded'].includes(type));
    const type = events[at]?.type;
    const isHeld = type === 'battleEnded' || (type === 'duelEnded' && events.at(-1)?.type !== 'matchEnded');
    if (!isHeld || at >= cursor || at <= seen) return null;
    return { state: fold(overcharge.rules, events.slice(0, at + 1)), moveOn: () => useSeen.setState({ save, at }) };
  }, [events, cursor, save, seen]);
}
