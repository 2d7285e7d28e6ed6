import { type Dice, seededDice } from '../../../../engine/core/dice';
import type { Side } from '../../../../engine/core/sides';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import type { Player } from '../../../../engine/ironsprue/model/terms';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { randomId } from '../../../../saves/uniqueId';
import type { Seats } from '../../../../store/match/seats';
import { tabStore } from '../../../../store/tabStore';
import { clearMatchForm } from '../matchForm';
import { startMatch } from '../start';
import { afterBots } from './botPicks';
import { dealDraft, type Draft, pickerAt, rosterOf, withPick } from './draft';

interface Start {
  seats: Seats;
  /** It deals the pool too. */
  seed?: string;
}

/** A draft, with the match that it is for. It keeps its own pack, whatever becomes of the chosen one. */
export interface OpenDraft {
  pack: Pack;
  command: CommandOf<'beginMatch'>;
  start: Start;
  draft: Draft;
}

export const useDraft = tabStore<{ open: OpenDraft | null }>('draft', { open: null });

const diceFor = ({ seed }: Start, purpose: string): Dice => seededDice(`draft ${purpose} ${seed ?? randomId()}`);

function show({ pack, command, start, draft }: OpenDraft): void {
  const picked = afterBots(pack, draft, start.seats, diceFor(start, draft.picks.join()));
  useDraft.setState({ open: { pack, command, start, draft: picked } });
}

export const beginDraft = (pack: Pack, command: OpenDraft['command'], start: Start): void =>
  show({ pack, command, start, draft: dealDraft(pack, diceFor(start, 'deal')) });

export const pickMech = (open: OpenDraft, place: number): void => show({ ...open, draft: withPick(open.draft, place) });

/** Which pick a person made last, or −1. */
export const lastOwnPick = ({ draft, start }: OpenDraft): number =>
  draft.picks.findLastIndex((_, pick) => start.seats[pickerAt(draft, pick)].kind === 'person');

/** A bot's picks since then go back with it. */
export const takeBackPick = (open: OpenDraft): void =>
  show({ ...open, draft: { ...open.draft, picks: open.draft.picks.slice(0, lastOwnPick(open)) } });

export const leaveDraft = (): void => useDraft.setState({ open: null });

export function playDraft({ pack, command, start, draft }: OpenDraft): void {
  const player = (side: Side): Player => ({ ...command.players[side], roster: rosterOf(draft, side) });
  if (!startMatch(pack, { ...command, players: [player(0), player(1)] }, start)) return;
  leaveDraft();
  clearMatchForm();
}
