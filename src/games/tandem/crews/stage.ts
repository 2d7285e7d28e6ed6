import { useMemo } from 'react';
import { fold } from '../../../engine/core/step';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS, type State } from '../../../engine/tandem/model/state';
import type { Tandem } from '../../../engine/tandem/types';
import { useMatch, usePlaybackOf, useSeats } from '../../../store/match/hooks';
import type { Playback } from '../../../store/match/playback';
import { tabStore } from '../../../store/tabStore';
import { tandem } from '../files/game';

/**
 * What the table shows. The rules run straight on from one battle to the next, so the screen stops for a person to
 * read: on the board as a battle `ended`, and `held` on the words before the next. Neither is a decision of the game's.
 */
export type Stage =
  | { kind: 'battle' }
  | { kind: 'ended'; state: State; moveOn: () => void }
  | { kind: 'between'; held: boolean; moveOn: () => void };

/** The place among a save's events up to which this tab's player has read. */
const useRead = tabStore<{ save: string; upTo: number }>('tandem read', { save: '', upTo: -1 });

type Shown = Pick<Playback<Tandem>, 'events' | 'cursor' | 'shown'>;

/** The place of the last shown event of these types, unless somebody has made a decision since. */
function lastUnanswered({ events, cursor }: Shown, ...types: GameEvent['type'][]): number {
  const at = events.findLastIndex(({ type }, index) => type === 'decided' || (index < cursor && types.includes(type)));
  return events[at]?.type === 'decided' ? -1 : at;
}

/** The stage, and the place of the event that it stops at, or −1. Bots that play the crews need no briefing. */
export function stageOf(playback: Shown, read: number, briefed: boolean): { kind: Stage['kind']; at: number } {
  const { mode, phase } = playback.shown;
  const end = lastUnanswered(playback, 'battleEnded', 'duelEnded');
  const lastDuel = mode === 'duel' && playback.events.at(-1)?.type === 'matchEnded';
  if (lastDuel) return { kind: 'battle', at: -1 };
  if (end > read) return { kind: 'ended', at: end };
  if (phase !== 'battle') return { kind: 'between', at: -1 };
  // A battle was told of on the page of the last decision, if that was the loadout or the end of repairs.
  const answer = playback.events[playback.events.findLastIndex(({ type }) => type === 'decided') + 1]?.type;
  const untold = mode === 'career' && briefed && answer !== 'ordersChosen' && answer !== 'repairsClosed';
  const beginning = untold ? lastUnanswered(playback, 'battleBegan') : -1;
  return beginning > read ? { kind: 'between', at: beginning } : { kind: 'battle', at: -1 };
}

export function useStage(): Stage {
  const playback = usePlaybackOf(tandem);
  const save = useMatch(({ match }) => match.save.id);
  const read = useRead((store) => (store.save === save ? store.upTo : -1));
  const { kind, at } = stageOf(playback, read, useSeats()[PLAYERS].kind === 'person');
  const { events } = playback;
  return useMemo(() => {
    const moveOn = (): void => useRead.setState({ save, upTo: at });
    if (kind === 'ended') return { kind, state: fold(tandem.rules, events.slice(0, at + 1)), moveOn };
    return kind === 'between' ? { kind, held: at >= 0, moveOn } : { kind };
  }, [kind, at, events, save]);
}
