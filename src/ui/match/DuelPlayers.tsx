import type { ReactNode } from 'react';
import { SIDES } from '../../engine/core/sides';
import { defaultName } from '../../store/duelSetup';
import type { BotLabels, Players } from '../../store/match/seats';
import { PlayerField } from './MatchFields';

interface DuelPlayersProps<Mode extends string> {
  /** Each mode has its own players. */
  form: { mode: Mode; players: Record<Mode, Players> };
  bots: BotLabels;
  /** What the side that plays against the GM is called. */
  party: string;
  onChange: (change: { players: Record<Mode, Players> }) => void;
}

/** The two sides' names and seats, in a duel or against a GM. */
export function DuelPlayers<Mode extends string>({ form, bots, party, onChange }: DuelPlayersProps<Mode>): ReactNode {
  const { mode, players } = form;
  const own: Players = players[mode];
  return SIDES.map((side) => (
    <PlayerField
      key={side}
      {...{ ...own, side, bots }}
      label={mode === 'duel' ? undefined : [party, 'GM'][side]}
      placeholder={defaultName({ ...own, mode }, side, bots)}
      onChange={(change) => onChange({ players: { ...players, [mode]: { ...own, ...change } } })}
    />
  ));
}
