import { SQUAD, type State } from '../../../engine/overcharge/model/state';
import { useMatch, useMatchStore, useSeats } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';

/** The save and the battle of the last briefing that this tab's player has read. */
const useRead = tabStore('overcharge briefing', { battle: '' });

/**
 * While a battle waits for its briefing to be read, the way to move on. The rules begin the first battle at once; a
 * later one is briefed during the repairs, unless a bot makes them.
 */
export function useBriefing({ mode, phase, battle, battleResults }: State): (() => void) | null {
  const { guide } = useMatchStore();
  const key = `${useMatch(({ match }) => match.save.id)} ${battleResults.length}`;
  const isRead = useRead((read) => read.battle === key);
  const isOwed = useSeats()[SQUAD].kind === 'bot' || battleResults.length === 0;
  const isAhead = mode === 'sortie' && phase === 'battle' && battle?.stage === 'deploying';
  return isAhead && isOwed && !isRead && !guide ? () => useRead.setState({ battle: key }) : null;
}
