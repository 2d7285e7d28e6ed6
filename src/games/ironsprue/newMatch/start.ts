import { ironsprue } from '../files/game';
import { defaultName } from '../table/bots/seats';
import { type Seats, TWO_PEOPLE } from '../../../store/match/seats';
import { beginMatch, openAnswered, openAtTable, type StartOptions } from '../../../store/startMatch';
import { setupAnswer } from '../bots/quickSetup';
import { seededDice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import type { CommandOf } from '../../../engine/ironsprue/model/commands';
import type { Player } from '../../../engine/ironsprue/model/terms';
import { Inconsistency } from '../../../engine/core/inconsistency';
import { type Side, SIDES } from '../../../engine/core/sides';
import { teamOf } from '../../../engine/ironsprue/model/lookup';
import type { ReadyRoster } from '../../../engine/ironsprue/pack/buildSchema';
import { dealRosters, kitsRoster } from '../../../engine/ironsprue/pack/readyMade';
import { refusalOf } from '../../../engine/ironsprue/perform';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { playableMaps, usualPool } from '../../../engine/ironsprue/pack/playableMaps';
import type { Match } from '../../../saves/match';
import { randomId } from '../../../saves/uniqueId';
import { withPlayablePack } from '../workshop/packs';

/** Says whether it began. */
export function startMatch(
  pack: Pack,
  command: CommandOf<'beginMatch' | 'beginBattle'>,
  options: StartOptions = {},
): boolean {
  const match = beginMatch(ironsprue, pack, command, options);
  if (match) openAtTable(match);
  return match !== null;
}

/** All that a match is begun from. With `quick` it opens at round 1, and keeps any `teams` that are legal. */
export interface Terms {
  pack: Pack;
  command: CommandOf<'beginMatch'>;
  seats: Seats;
  quick?: boolean;
  teams?: number[][];
}

export function playBy({ pack, command, seats, quick, teams }: Terms): void {
  const begun = beginMatch(ironsprue, pack, command, { seats });
  if (!begun) return;
  if (!quick) return openAtTable(begun);
  const dice = seededDice(randomId());
  openAnswered({ ...begun, save: { ...begun.save, quick } }, (match) => {
    const decision = pendingDecision(match);
    const team = decision?.kind === 'team' && teams?.[decision.side];
    const kept = team && { type: 'pickTeam' as const, team, loads: [] };
    return kept && !refusalOf(match, kept) ? kept : decision && setupAnswer(match, decision, dice);
  });
}

/** The terms that a match was played on. */
export function termsOf({ pack, state, save: { record, seats, quick } }: Match<Ironsprue>): Terms {
  const command = record[0]?.command;
  if (command?.type !== 'beginMatch') throw new Inconsistency('the match has no beginning');
  const teams = SIDES.map((side) => teamOf(state, side).map(({ rosterPlace }) => rosterPlace));
  return { pack, command, seats, quick, teams };
}

interface QuickGame {
  /** The ID of one of the pack's maps. */
  map?: string;
  seats?: Seats;
}

/** By default on a random zoned map. The pack must be sound. */
function playQuick(pack: Pack, rosters: [ReadyRoster, ReadyRoster], { map, seats = TWO_PEOPLE }: QuickGame): void {
  const seat = (side: Side): Player => ({ name: defaultName(seats, side), roster: rosters[side].mechs });
  const pool = map === undefined ? usualPool(playableMaps(pack)) : [map];
  playBy({ pack, command: { type: 'beginMatch', players: [seat(0), seat(1)], length: 1, pool }, seats, quick: true });
}

/** The kits on both sides, which are the mechs that a designer fits in the workshop. */
export const playKits = (pack: Pack, game: QuickGame): void =>
  playQuick(pack, [kitsRoster(pack), kitsRoster(pack)], game);

export const startQuickGame = (game: QuickGame = {}): void =>
  withPlayablePack((pack) => playQuick(pack, dealRosters(pack, seededDice(randomId())), game));
