import { useMemo } from 'react';
import { tournamentFaults, type TournamentQuestion } from '../../sim/studies/tournament/question';
import { tabStore } from '../tabStore';
import { namedEntries } from './entries';
import { gamesTyped } from './lab';
import type { LabParts } from './labParts';
import { type RosterForm, type RosterTyped, useRosterForm } from './rosterForm';
import { MOST_LAB_GAMES } from './runStore';

interface Typed extends RosterTyped {
  /** The keys of the rosters that stay out, so that a new roster is in. */
  leftOut: string[];
}

const USUAL: Typed = { pack: null, leftOut: [], bot: 'veteran', games: '100', seed: '1' };

/** By game. */
const useTyped = tabStore<Partial<Record<string, Typed>>>('labTournament', {});

export interface TournamentForm extends RosterForm<Typed> {
  chosen: string[];
  question: TournamentQuestion;
  faults: string[];
  chooseRosters: (keys: string[]) => void;
}

function faultsOf({ duels }: LabParts, question: TournamentQuestion): string[] {
  const { rosters, games } = question;
  if (rosters.length < 2) return ['Choose two rosters or more. The bench builds and imports them.'];
  if (!(games >= 2 && games <= MOST_LAB_GAMES))
    return [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games for each pair.`];
  return tournamentFaults(duels, question);
}

export function useTournamentForm(parts: LabParts): TournamentForm {
  const form = useRosterForm(parts, useTyped, USUAL);
  const { typed, set, pack, packFault, entries } = form;
  const asked = useMemo(() => {
    const { leftOut, bot, games, seed } = typed;
    const entered = entries.filter(({ key, fault }) => !fault && !leftOut.includes(key));
    const question = { pack, rosters: namedEntries(entered), bot, games: gamesTyped(games), seed };
    return {
      chosen: entered.map(({ key }) => key),
      question,
      faults: packFault ? [packFault] : faultsOf(parts, question),
    };
  }, [parts, typed, pack, packFault, entries]);
  return {
    ...{ ...form, ...asked },
    chooseRosters: (keys) => set({ leftOut: entries.map(({ key }) => key).filter((key) => !keys.includes(key)) }),
  };
}
