import { useStore } from 'zustand';
import { SQUAD, type State } from '../../../engine/overcharge/model/state';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Match } from '../../../saves/match';
import { useStoreOf } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';
import { overcharge } from '../files/game';

/** The save and the battle of the last briefing that this tab's player has read. */
const useRead = tabStore('overcharge briefing', { battle: '' });

/** The page of repairs holds the next briefing too. The rules pass it by when nothing can be repaired. */
function leftRepairsByHand({ save: { seats, record } }: Match<Overcharge>): boolean {
  const last = record.at(-1);
  return (
    seats[SQUAD].kind !== 'bot' &&
    last?.command.type === 'pass' &&
    !last.events.some(({ type }) => type === 'battleEnded')
  );
}

/** While a battle that the rules have begun waits for its briefing to be read, the way to move on. */
export function useBriefing({ mode, phase, battle, battleResults }: State): (() => void) | null {
  const store = useStoreOf(overcharge);
  const match = useStore(store, (state) => state.match);
  const key = `${match.save.id} ${battleResults.length}`;
  const isRead = useRead((read) => read.battle === key);
  const isAhead = mode === 'sortie' && phase === 'battle' && battle?.round === 0 && match.state.battle?.round === 0;
  return isAhead && !isRead && !store.guide && !leftRepairsByHand(match)
    ? () => useRead.setState({ battle: key })
    : null;
}
