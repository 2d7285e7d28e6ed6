import { useMemo } from 'react';
import type { BasePack } from '../../saves/packs/values';
import { namedApart, tournamentFaults, type TournamentQuestion } from '../../sim/studies/tournament/question';
import { isPlayable } from '../packs/choosing';
import { tabStore } from '../tabStore';
import { type Entry, useEntries } from './entries';
import { gamesTyped } from './lab';
import { type LabParts, systemOf } from './labParts';
import { type PickedPack, useToolPack } from './packs';
import { MOST_LAB_GAMES } from './runStore';

interface Typed {
  pack: PickedPack;
  /** The keys of the rosters that stay out, so that a new roster is in. */
  leftOut: string[];
  bot: string;
  games: string;
  seed: string;
}

const USUAL: Typed = { pack: null, leftOut: [], bot: 'veteran', games: '100', seed: '1' };

/** By game. */
const useTyped = tabStore<Partial<Record<string, Typed>>>('labTournament', {});

export interface TournamentForm extends Omit<Typed, 'pack' | 'leftOut'> {
  entries: Entry[];
  chosen: string[];
  question: TournamentQuestion;
  faults: string[];
  set: (change: Partial<Typed>) => void;
  choosePack: (pack: BasePack) => void;
  chooseRosters: (keys: string[]) => void;
}

function faultsOf({ duels, packStore }: LabParts, question: TournamentQuestion): string[] {
  const { pack, rosters, games } = question;
  if (!isPlayable(packStore, pack))
    return [`${pack.name} is a draft. Mend it in the Workshop, or choose another pack.`];
  if (rosters.length < 2) return ['Choose two rosters or more. The bench builds and imports them.'];
  if (!(games >= 2 && games <= MOST_LAB_GAMES))
    return [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games for each pair.`];
  return tournamentFaults(duels, question);
}

export function useTournamentForm(parts: LabParts): TournamentForm {
  const system = systemOf(parts);
  const typed = useTyped((all) => all[system] ?? USUAL);
  const set = (change: Partial<Typed>): void => useTyped.setState({ [system]: { ...typed, ...change } });
  const { pack, pick } = useToolPack(parts.packStore, typed.pack);
  const entries = useEntries(parts, pack);
  const asked = useMemo(() => {
    const { leftOut, bot, games, seed } = typed;
    const entered = entries.filter(({ key, fault }) => !fault && !leftOut.includes(key));
    const rosters = namedApart(
      entered.map(({ roster }) => roster),
      entered.map(({ readyMade }) => (readyMade ? 'ready-made' : 'yours')),
    );
    const question = { pack, rosters, bot, games: gamesTyped(games), seed };
    return { chosen: entered.map(({ key }) => key), question, faults: faultsOf(parts, question) };
  }, [parts, typed, pack, entries]);
  return {
    ...{ ...typed, ...asked, entries, set },
    choosePack: (chosen) => set({ pack: pick(chosen) }),
    chooseRosters: (keys) => set({ leftOut: entries.map(({ key }) => key).filter((key) => !keys.includes(key)) }),
  };
}
