import { ironsprue } from '../files/game';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { seededDice } from '../../../engine/core/dice';
import type { Command } from '../../../engine/ironsprue/model/commands';
import { emptyState } from '../../../engine/ironsprue/model/state';
import type { Player } from '../../../engine/ironsprue/model/terms';
import type { Side } from '../../../engine/core/sides';
import type { Play } from '../../../engine/ironsprue/scene';
import { blankSave } from '../../../saves/match';
import type { RecordEntry, Save } from '../../../saves/save';
import { type Batch, type Edition, fingerprint, packOf } from '../../../sim/batch';
import { contenderAt, mapOf, type Seat, seatOf, seedOf } from './lineUp';
import { blankOutcome, type Outcome, scorer } from './outcome';
import { carryOut, playOut } from '../../../sim/playOut';

/** A batch has no clock, and a save needs a date. */
const BEGUN_AT = '2000-01-01T00:00:00Z';

const playerAt = ({ name, roster }: Seat): Player => ({ name, roster });

/** Plays game number `game`, from 1. It never throws: a fault is the outcome's `failure`. `record` is filled if given. */
export function playGame(batch: Batch, game: number, edition: Edition = 0, record?: RecordEntry<Ironsprue>[]): Outcome {
  const [pack, seed] = [packOf(batch, edition), seedOf(batch, game)];
  const outcome = blankOutcome(game, edition, mapOf(batch, game));
  const score = scorer(outcome);
  const dice = seededDice(seed);
  const play: Play = { pack, state: emptyState(), dice, events: [] };
  let drawn = 0;
  const heard = (command: Command): void => {
    for (const event of play.events) score(event, command);
    record?.push({ decision: record.length, command, events: play.events, dice: dice.drawn - drawn });
    drawn = dice.drawn;
  };
  try {
    const seats = [seatOf(batch, pack, game, 0), seatOf(batch, pack, game, 1)] as const;
    const players: [Player, Player] = [playerAt(seats[0]), playerAt(seats[1])];
    carryOut(play, { type: 'beginMatch', players, length: 1, pool: [outcome.map] }, heard);
    playOut(play, seats, seed, heard);
  } catch (error) {
    outcome.failure = error instanceof Error ? error.message : String(error);
  }
  return outcome;
}

/**
 * Plays the same game as `playGame`, and keeps all of it. A failed game's save ends at the last command that was
 * carried out in full, and is null if the game never began.
 */
export function recordGame(
  batch: Batch,
  game: number,
  edition: Edition = 0,
): { outcome: Outcome; save: Save<Ironsprue> | null } {
  const record: RecordEntry<Ironsprue>[] = [];
  const outcome = playGame(batch, game, edition, record);
  if (record.length === 0) return { outcome, save: null };
  const { rosters, bots, teams } = batch;
  const [pack, seed] = [packOf(batch, edition), seedOf(batch, game)];
  const id = `sim-${fingerprint([pack, rosters, bots, teams, outcome.map, seed])}`;
  const seat = (side: Side): Save['seats'][Side] => ({ kind: 'bot', bot: bots[contenderAt(game, side)].name });
  const blank = blankSave(ironsprue, pack, { id, seed, begunAt: BEGUN_AT });
  return { outcome, save: { ...blank, seats: [seat(0), seat(1)], sealed: record.length, record } };
}
