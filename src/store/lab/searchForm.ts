import { useMemo } from 'react';
import { levelAgainst, type SearchQuestion } from '../../sim/search/findings';
import { searchFaults } from '../../sim/search/search';
import { namedEntries } from './entries';
import { gamesTyped } from './lab';
import type { LabParts } from './labParts';
import { type RosterForm, useRosterForm } from './rosterForm';
import { MOST_LAB_GAMES } from './runStore';
import { type SearchTyped, USUAL_SEARCH, useSearchTyped } from './searchRequest';

export interface SearchForm extends RosterForm<SearchTyped> {
  /** The keys of the rosters to beat. */
  chosen: string[];
  question: SearchQuestion;
  faults: string[];
}

export function useSearchForm(parts: LabParts): SearchForm {
  const form = useRosterForm(parts, useSearchTyped, USUAL_SEARCH);
  const { typed, pack, packFault, entries } = form;
  const asked = useMemo(() => {
    const { beat, level, bot, seed } = typed;
    const entered = entries.filter(({ key, readyMade, fault }) => !fault && (beat?.includes(key) ?? readyMade));
    const [opponents, games] = [namedEntries(entered), gamesTyped(typed.games)];
    const question = { pack, opponents, level: levelAgainst(opponents, level), bot, games, seed };
    const tooMany = `The page plays at most ${MOST_LAB_GAMES.toLocaleString('en-GB')} games.`;
    const fault = packFault ?? (games > MOST_LAB_GAMES ? tooMany : undefined);
    return {
      chosen: entered.map(({ key }) => key),
      question,
      faults: fault ? [fault] : searchFaults(parts.duels, question),
    };
  }, [parts, typed, pack, packFault, entries]);
  return { ...form, ...asked };
}
