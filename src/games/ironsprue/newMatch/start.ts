import { ironsprue } from '../files/game';
import { defaultName } from '../table/bots/seats';
import { type Seats, TWO_PEOPLE } from '../../../store/match/seats';
import { beginMatch, openAtTable, type StartOptions } from '../../../store/startMatch';
import { setupAnswer } from '../bots/quickSetup';
import { seededDice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import type { Player } from '../../../engine/ironsprue/model/terms';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { playableMaps, usualPool } from '../../../engine/ironsprue/pack/playableMaps';
import { submit } from '../../../saves/match';
import { randomId } from '../../../saves/uniqueId';
import { withPlayablePack } from '../workshop/packs';

/** Says whether it began. */
export function startMatch(pack: Pack, command: CommandOf<'beginMatch'>, options: StartOptions = {}): boolean {
  const match = beginMatch(ironsprue, pack, command, options);
  if (match) openAtTable(match);
  return match !== null;
}

interface QuickGame {
  /** The ID of one of the pack's maps. */
  map?: string;
  seats?: Seats;
}

/** The kits, with teams and deployment filled in: by default on a random zoned map. The pack must be sound. */
export function playKits(pack: Pack, { map, seats = TWO_PEOPLE }: QuickGame): void {
  const seat = (side: Side): Player => ({ name: defaultName(seats, side), roster: pack.kits });
  const pool = map === undefined ? usualPool(playableMaps(pack)) : [map];
  const players: [Player, Player] = [seat(0), seat(1)];
  let match = beginMatch(ironsprue, pack, { type: 'beginMatch', players, length: 1, pool }, { seats });
  const dice = seededDice(randomId());
  while (match) {
    const decision = pendingDecision(match);
    const answer = decision && setupAnswer(match, decision, dice);
    if (!answer) return openAtTable(match);
    const outcome = submit(match, match.state.decisions, answer);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    match = outcome.match;
  }
}

export const startQuickGame = (game: QuickGame = {}): void => withPlayablePack((pack) => playKits(pack, game));
